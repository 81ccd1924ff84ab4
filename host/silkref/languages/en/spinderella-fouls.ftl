## Spinderella: mishaps and repairs

mishap-missing = I cannot feel { $brother } on any dot.
mishap-swept = Oops, both brothers are off the web. Let us put them back.
mishap-disturbed = Oops, the pieces have been bumped. Let us put them back.
mishap-mismatch = Something on the track is out of place.
mishap-unfinished = That ant has a little further to go.
mishap-stuck = An ant has stuck to Spinderella. It is not caught, and nobody did anything wrong.
mishap-strayed = Not quite. Let us try another way.
strayed-too-far = Careful! { $brother } is too far from his brother, and Spinderella could fall.
mishap-fallen = Oops, Spinderella has fallen.
place = { $space ->
        [start] the start
        [finish] the finish
       *[other] space { $space }
    }
off-origin = { $origin ->
        [start] from the start
        [finish] out of the finish
       *[other] off space { $origin }
    }
on-goal = { $goal ->
        [start] on the start
        [finish] in the finish
       *[other] on space { $goal }
    }
pile-bark = the bark
pile-nothing = nothing
pile-heap = { $count ->
        [one] one { $ant }
       *[other] { $count } { $prey } ants
    }
holds = { $space } holds { $pile }.
pile-then = { $lower }, under { $upper }
repair-slide = Slide { $brother } to { $dot }.
repair-slide-directed = { $brother }, one step { $direction }.
repair-nudge = { $brother } is between the dots. Slide him to { $dot }.
repair-nudge-directed = { $brother }, a little { $direction }.
repair-put = Put { $brother } on { $dot }.
repair-carry = Take { $ants } { off-origin }, and put { $count ->
        [one] it
       *[other] them
    } { on-goal }.
repair-take-back = Take { $count ->
        [one] one ant { off-origin }, and put it
       *[other] { $count } ants { off-origin }, and put them
    } back { on-goal }.
repair-bark = Put the bark back on { $space }.
repair-clear = Take everything off { $space }.
repair-fill = Make sure that { $space } holds just { $pile }.
repair-sweep = Take every ant and the bark off the board.
repair-hang = Hang Spinderella under Peter again. Her thread runs to Parker.
label-remedies = putting something right
label-stand = letting that move count
label-correct = correcting { $player }'s roll
label-overrule = playing on without the sensors
label-stuck = an ant has stuck to Spinderella
label-fallen = Spinderella has fallen
label-swap = I have mixed up Peter and Parker
label-rebuild = setting the whole board up again
label-gentle = gentle mode
label-strict = leaving gentle mode
label-set = telling me where a piece is
label-set-ant = the { $ant } { $place ->
        [start] at the start
        [finish] in the finish
       *[other] on space { $place }
    }
label-place = to { $place ->
        [start] the start
        [finish] the finish
       *[other] space { $place }
    }
label-set-bark = the bark
label-set-turn = who rolls next

## Spinderella: corrections

corrected = { $player }'s roll is corrected.
set-to-start = Put { $pile } back on the start.
set-from-start = That takes { $pile } from the start.
set-ends-turn = That ends { $player }'s turn.
notice-sensors-overruled = All right. Tell me the moves with the buttons, until I can feel the pieces again.
notice-sensors-agree = I can feel the pieces again.

## Spinderella: the referee doubts itself

notice-doubt = Wait, maybe I have it wrong.
due-answer-before = { $space ->
        [start] Before this move, who was at the start?
        [finish] Before this move, who was in the finish?
       *[other] Before this move, what was on space { $space }?
    }
label-other-pile = something else
notice-mended = You are right, and I was wrong. Thank you!
mishap-brushed = Careful, an ant may have stuck to Spinderella.
mishap-unfelt = If you have moved an ant, I did not feel it. Let us check.
mishap-muddled = Now I am muddled, and it is not your fault. Press Ask twice, and tell me where the pieces are.

## Spinderella: fouls

stop = Stop! { $brother }, back to { $back }.
stop-directed = Stop! { repair-slide-directed }
careful = Careful with { $brother }!
foul-web-distance = Spinderella falls if more than { $between ->
        [one] one empty dot lies
       *[other] { $between } empty dots lie
    } between the brothers.
foul-game-over = The game is over.
foul-nothing-to-catch = Spinderella has no ant to catch just now.
foul-wrong-action = It is not time for that.
foul-bad-roll = The dice cannot show that. The spider die shows { $spider_die } steps,
    and the ant die { $ant_die } spaces.
foul-not-adjacent = A spider takes small steps, from one dot to the next.
foul-dot-occupied = There is no room for both brothers on one dot.
foul-backtrack = A spider may not step straight back to the dot that he came from.
foul-under-bark = That ant is under the bark, so it has to wait.
foul-no-such-ant = { $player } has no ant there. You may only move your own ants.
foul-which-ant = You have more than one ant in that pile. Tell me its level. The bottom ant is on level 1.
foul-bark-full = Only two ants fit on top of the bark.
foul-bark-same-space = The bark is there already. Choose another space.
foul-bark-too-many = Only two ants fit under the bark. Choose another space.
foul-bark-needs-ants = That space is empty. Put the bark on a space with one or two ants.
foul-pull-apart = Slide just one brother away, and leave { $between ->
        [one] one empty dot
       *[other] { $between } empty dots
    } between them.
foul-bad-position = The pieces cannot stand like that. Each brother needs his own dot,
    and an ant can only be in one place.
foul-too-few-steps = The spiders still have steps to take.
foul-too-many-steps = Oops, that was one step too many.
foul-wrong-piece = That piece has to wait.
foul-ant-too-few = That ant has stopped too soon. It walks { spaces }.
foul-ant-too-many = That ant has gone too far. It walks { spaces }.
foul-wrong-die = That number is on the spider die. Your ant walks { spaces }.
foul-wrong-colour = That ant is not { $player }'s. You may only move your own ants.
foul-riders-left = An ant takes along every ant on its back.
foul-covered-ant = { foul-under-bark }
foul-bark-forgotten = Wait, the bark still has to move.
foul-apart-forgotten = Wait, the brothers are still too close.
foul-move-forgotten = Wait, this turn is not over yet.
foul-both-pulled = After a catch, only one brother slides away.
foul-rolled-again = The dice have been rolled already, and the first roll counts.
owed-roll = It is { $player }'s turn to roll.
owed-ant = { $player } has to move an ant.
owed-spiders = { $player } has to move the spiders.
owed-steps = { $player } has to finish moving the spiders.
owed-leaf = { $player } has to move the bark, and an ant or the spiders.
owed-bark = { $player } has to move the bark.
owed-move = { $player } has to move an ant or the spiders.
owed-catch = { $player } has to say whether Spinderella caught an ant.
owed-apart = { $player } has to slide one brother away.
owed-die = { $player } has to say what the ant die shows.
owed-reward = { $player } gets to move an ant, as a reward.

## Spinderella: the rim

notice-rim-disturbed = { $interference ->
        [magnet-near] A phone or a magnet is too near the web. Take it away.
        [clip-moved] A clip has moved. Press each clip home, then slide both brothers slowly round the web.
        [fallen] I think Spinderella has fallen. Hang her under Peter again.
       *[not-as-calibrated] The clips are not where I learnt them. Put each back in its place, or run silkref calibrate.
    } I will call no foul meanwhile.
notice-rim-recovered = I can feel the brothers again.
notice-rim-unreadable = I cannot use the rim's calibration. { $cause }
