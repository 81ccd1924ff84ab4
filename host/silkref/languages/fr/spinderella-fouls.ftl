## Spinderella : les accidents, et comment les réparer

mishap-missing = Je ne sens { $brother } sur aucun point.
mishap-swept = Oups, les deux frères ont quitté la toile. Remettons-les en place.
mishap-disturbed = Oups, les pièces ont été bousculées. Remettons-les en place.
mishap-mismatch = Sur le parcours, quelque chose n'est pas à sa place.
mishap-unfinished = Cette fourmi doit aller un peu plus loin.
mishap-stuck = Une fourmi est restée collée à Spinderella. Elle n'est pas attrapée, et ce n'est la faute de personne.
mishap-strayed = Pas tout à fait. Essayons autrement.
strayed-too-far = Attention! { $brother } est trop loin de son frère, et Spinderella peut tomber.
mishap-fallen = Oups, Spinderella est tombée.
place = { $space ->
        [start] le départ
        [finish] l'arrivée
       *[other] la case { $space }
    }
off-origin = { $origin ->
        [start] du départ
        [finish] de l'arrivée
       *[other] de la case { $origin }
    }
on-goal = { $goal ->
        [start] sur le départ
        [finish] à l'arrivée
       *[other] sur la case { $goal }
    }
pile-bark = l'écorce
pile-nothing = rien
# $prey is the word that "colour" gives.
pile-heap = { $count ->
        [1] une { $ant }
       *[other] { $count } fourmis { $prey ->
            [Rouge] rouges
            [Bleu] bleues
            [Jaune] jaunes
            [Vert] vertes
           *[other] { $prey }
        }
    }
holds = { $home ->
        [start] Au départ
        [finish] À l'arrivée
       *[other] Sur la case { $home }
    }: { $pile }.
pile-then = { $lower }, sous { $upper }
repair-slide = Amène { $brother } sur { $dot }.
repair-slide-directed = { $brother }, un pas { $direction }.
repair-nudge = { $brother } est entre les points. Amène-le sur { $dot }.
repair-nudge-directed = { $brother }, un petit peu { $direction }.
repair-put = Pose { $brother } sur { $dot }.
repair-carry = Enlève { $ants } { off-origin }, et { $count ->
        [1] pose-la
       *[other] pose-les
    } { on-goal }.
repair-take-back = Enlève { $count ->
        [1] une fourmi { off-origin }, et remets-la
       *[other] { $count } fourmis { off-origin }, et remets-les
    } { on-goal }.
repair-bark = Remets l'écorce sur { $space }.
repair-clear = Enlève tout ce qui est sur { $space }.
repair-fill = Sur { $space }, mets seulement { $pile }.
repair-sweep = Enlève du plateau toutes les fourmis et l'écorce.
repair-hang = Raccroche Spinderella sous { peter }. Son fil va vers { parker }.
label-remedies = corriger quelque chose
label-stand = accepter le coup quand même
label-correct = corriger le lancer pour { $player }
label-overrule = continuer sans les capteurs
label-stuck = une fourmi est collée à Spinderella
label-fallen = Spinderella est tombée
label-swap = j'ai confondu { peter } et { parker }
label-rebuild = réinstaller tout le plateau
label-gentle = le mode gentil
label-strict = quitter le mode gentil
label-set = me dire où est une pièce
label-set-ant = la { $ant } { $place ->
        [start] au départ
        [finish] à l'arrivée
       *[other] sur la case { $place }
    }
label-place = { $place ->
        [start] au départ
        [finish] à l'arrivée
       *[other] sur la case { $place }
    }
label-set-bark = l'écorce
label-set-turn = qui lance ensuite

## Spinderella : les corrections

corrected = Le lancer est corrigé pour { $player }.
set-to-start = Remets { $pile } sur le départ.
set-from-start = Pour cela, je prends { $pile } au départ.
set-ends-turn = Le tour est donc fini pour { $player }.
notice-sensors-overruled = D'accord. Dis-moi les coups avec les boutons, jusqu'à ce que je sente de nouveau les pièces.
notice-sensors-agree = Je sens de nouveau les pièces.

## Spinderella : l'arbitre doute

notice-doubt = Attends, je me trompe peut-être.
due-answer-before = { $space ->
        [start] Avant ce coup, qui était au départ?
        [finish] Avant ce coup, qui était à l'arrivée?
       *[other] Avant ce coup, qu'est-ce qu'il y avait sur la case { $space }?
    }
label-other-pile = autre chose
notice-mended = Tu as raison, c'était mon erreur. Merci!
mishap-brushed = Attention, une fourmi est peut-être restée collée à Spinderella.
mishap-unfelt = Si tu as déplacé une fourmi, je ne l'ai pas senti. Vérifions.
mishap-muddled = Là, je m'y perds, et ce n'est pas ta faute. Appuie deux fois sur Question, et dis-moi où sont les pièces.

## Spinderella : les fautes

stop = Stop! Ramène { $brother } sur { $back }.
stop-directed = Stop! { repair-slide-directed }
careful = Attention! Doucement avec { $brother }.
foul-web-distance = Spinderella tombe s'il y a plus { $between ->
        [1] d'un point vide
       *[other] de { $between } points vides
    } entre les frères.
foul-game-over = La partie est finie.
foul-nothing-to-catch = Spinderella n'a pas de fourmi à attraper pour l'instant.
foul-wrong-action = Ce n'est pas le moment.
foul-bad-roll = Les dés ne peuvent pas montrer ça. Le dé araignée montre { $spider_die } pas,
    et le dé fourmi { $ant_die } cases.
foul-not-adjacent = Une araignée fait de petits pas, d'un point au point voisin.
foul-dot-occupied = Il n'y a pas de place pour les deux frères sur un seul point.
foul-backtrack = Une araignée ne peut pas revenir tout de suite sur le point d'où elle vient.
foul-under-bark = Cette fourmi est sous l'écorce, alors elle doit attendre.
foul-no-such-ant = { $player } n'a pas de fourmi là. Tu ne peux bouger que tes fourmis.
foul-which-ant = Tu as plusieurs fourmis dans cette pile. Dis-moi son étage. Tout en bas, c'est l'étage 1.
foul-bark-full = Il n'y a de place que pour deux fourmis sur l'écorce.
foul-bark-same-space = L'écorce est déjà là. Choisis une autre case.
foul-bark-too-many = Il n'y a de place que pour deux fourmis sous l'écorce. Choisis une autre case.
foul-bark-needs-ants = Cette case est vide. Pose l'écorce sur une case avec une ou deux fourmis.
foul-pull-apart = Écarte un seul frère, pour laisser { $between ->
        [1] un point vide
       *[other] { $between } points vides
    } entre eux.
foul-bad-position = Les pièces ne peuvent pas être comme ça. Chaque frère a besoin de son propre point,
    et une fourmi ne peut être qu'à un seul endroit.
foul-too-few-steps = Les araignées ont encore des pas à faire.
foul-too-many-steps = Oups, c'était un pas de trop.
foul-wrong-piece = Cette pièce doit attendre.
foul-ant-too-few = Cette fourmi s'est arrêtée trop tôt. Elle avance { spaces }.
foul-ant-too-many = Cette fourmi est allée trop loin. Elle avance { spaces }.
foul-wrong-die = Ça, c'est le nombre du dé araignée. Ta fourmi avance { spaces }.
foul-wrong-colour = Cette fourmi n'est pas à { $player }. Tu ne peux bouger que tes fourmis.
foul-riders-left = Une fourmi emporte toutes celles qui sont sur son dos.
foul-covered-ant = { foul-under-bark }
foul-bark-forgotten = Attends, l'écorce doit encore changer de case.
foul-apart-forgotten = Attends, les frères sont encore trop près.
foul-move-forgotten = Attends, ce tour n'est pas encore fini.
foul-both-pulled = Après une capture, un seul frère s'écarte.
foul-rolled-again = Les dés sont déjà lancés, et c'est le premier lancer qui compte.
owed-roll = C'est à { $player } de lancer.
owed-ant = { $player } doit avancer une fourmi.
owed-spiders = { $player } doit bouger les araignées.
owed-steps = { $player } doit finir de bouger les araignées.
owed-leaf = { $player } doit bouger l'écorce, et une fourmi ou les araignées.
owed-bark = { $player } doit bouger l'écorce.
owed-move = { $player } doit bouger une fourmi ou les araignées.
owed-catch = { $player } doit dire si Spinderella a attrapé une fourmi.
owed-apart = { $player } doit écarter un frère.
owed-die = { $player } doit dire ce que montre le dé des fourmis.
owed-reward = { $player } peut avancer une fourmi, en récompense.

## Spinderella : le bord

notice-rim-disturbed = { $interference ->
        [magnet-near] Un téléphone ou un aimant est trop près de la toile. Éloigne-le.
        [clip-moved] Une pince a bougé. Enfonce bien chaque pince, puis fais glisser les deux frères lentement autour de la toile.
        [fallen] Je crois que Spinderella est tombée. Raccroche-la sous { peter }.
       *[not-as-calibrated] Les pinces ne sont pas là où je les ai apprises. Remets chacune à sa place, ou lance silkref calibrate.
    } En attendant, je ne signale aucune faute.
notice-rim-recovered = Je sens de nouveau les frères.
notice-rim-unreadable = Je ne peux pas utiliser le calibrage des pinces. { $cause }
