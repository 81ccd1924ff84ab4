## Listening: what the referee says

label-say-yes = yes
label-say-no = no
label-say-next = next
label-say-undo = take that back
label-say-repeat = again
understood = { $what }.
asked-back = Did you mean: { $what }? Yes or no?
notice-not-understood = Sorry, I did not understand that.
notice-can-listen = I can hear you. Speak after the little beep, or begin with "Referee".
notice-cannot-listen =
    I cannot listen, so please use the buttons.
    { $obstacle ->
        [no_libraries] This computer lacks a program for that. The command "silkref hearing" tells a grown-up what to do.
        [no_model] A grown-up can fetch my hearing with the command "silkref hearing".
        [damaged] My hearing is damaged. A grown-up can mend it with the command "silkref hearing".
       *[no_microphone] I found no microphone. Plug one in, and I will notice.
    }

## Listening: what can be said at every table. docs/listening.md explains how these patterns are written.

heard-names = [hey] (referee | Silkref)
heard-before = [um | okay | oops]
heard-after = [please]
heard-articles = the a an
ways-say-yes = yes | yeah | yep | okay | yes that's right | that's right | correct | sure
ways-say-no = no | nope | no that's wrong
ways-say-next = next [one] | something else
ways-say-undo = undo [that | it] | [can I | I | can you] take (that | it | my move) back | go back | that was wrong | I made a mistake
ways-say-repeat = [can you] (repeat [that | it] | say (that | it) again) | again | one more time | pardon | what [did you say] | I didn't hear [you | that]
ways-new-game = [start] [a] new game
ways-done = [I'm | it's | that's] (done | finished | ready)
ways-ask-buttons = what do the buttons do
ways-voice = { "" }

## Listening: Spinderella

heard-rolled = [it's | I (got | have | rolled | threw)]
heard-and-a = [and | and a | with a | number | I rolled a]
heard-move = [[I | I'll | I want to] (move | take) | I (moved | want | pick)]
heard-space = [space | number]
heard-steps = (spider | spiders | the spider is) { $face1 } | { $face1 } (steps | for the spider | on the spider die)
heard-spaces = (ant | ants | the ant is) { $face } | { $face } (spaces | for the ant | on the ant die)
spinderella-ways-my-dice = roll for (me | us) | [you] roll the dice
spinderella-ways-own-dice = { "" }
spinderella-ways-green-die = { heard-rolled } [a | an | the] { $face }
spinderella-ways-green-die-ant-die =
    { heard-rolled } ([an | the] ant | ants) { heard-and-a } { $face } [spaces] | { heard-rolled } [a] { $face } (for the | and an) ant
spinderella-ways-green-die-spider-die = { $face1 ->
        [spider] { heard-rolled } ([a | the] spider | spiders) { heard-and-a } { $face } [steps] | { heard-rolled } [a] { $face } (for the | and a) (spider | spiders)
       *[leaf] { heard-rolled } [a] leaf (spider { $face } | { $face } steps)
    }
spinderella-ways-green-die-spider-die-ant-die =
    { heard-rolled } [a] { $face2 } (({ heard-steps }) [and] ({ heard-spaces }) | ({ heard-spaces }) [and] ({ heard-steps }))
spinderella-ways-ant-die = { heard-rolled } [a | ant] { $face } [spaces]
spinderella-ways-spider-die = { heard-rolled } [a | spider] { $face } [steps]
spinderella-ways-ant = { $from ->
        [start] { heard-move } ([(the | my) ant | the one | one] ((at | from | on) [the] start | at the beginning) | [the] start [one | ant] | [a] new (ant | one))
       *[other] { heard-move } ((the | my | that) { heard-level } (ant | one) [that's] (on | at) | from) { heard-space } { $from } [to { $to }] | [ant | ant on | space | number] { $from } [to { $to }]
    }
heard-level = { $level ->
        [none] { "" }
        [1] [bottom]
       *[other] [top]
    }
spinderella-ways-bark = [[I] (move | put) the | I'm moving the | the] [tree] bark [to | on | goes on | goes to] { heard-space } { $space } | [space] { $space }
spinderella-ways-space = [[the] bark [is] on | bark] { heard-space } { $space }
spinderella-ways-catch = [yes] ((she | she's | Spinderella) (got | caught | did catch) (it | him | the ant | my ant) | got it | caught [it] | gotcha)
spinderella-ways-miss = [no] ([she | Spinderella] missed [it] | she didn't (get | catch) (it | the ant) | not caught | no catch | it got away)
spinderella-ways-stay = (they | the spiders | the brothers) stay | leave them [there]
spinderella-ways-brother = { $words }
spinderella-ways-brother-step = { $words }
spinderella-ways-brother-apart = { $words }
spinderella-ways-step = { $words }
spinderella-ways-column = { "" }
spinderella-ways-another-dot = { "" }
spinderella-ways-dot = [({ peter } | { parker }) [is] on] { $words }
spinderella-ways-next-player = { $words } | { $player } [is next]
spinderella-ways-nobody-else = (nobody | no one) [else] [plays] | that's all
spinderella-ways-same-players = [the] same players | { $words }
spinderella-ways-guide = guide me | { $words }
spinderella-ways-ask-options = what can I do | what are my (options | choices)
spinderella-ways-ask-hint = [give me a | can I have a | I need a | a] (hint | tip | clue) | (what | which one) should I (do | move) | [can you] help me | [I need] help
spinderella-ways-ask-turn = whose (turn | go) [is it] | is it (my turn | my go | me) | (who is | who's) next | who goes (now | next)
spinderella-ways-ask-ants = (where are | where's) [all] (my | the) ants [now] | (where is | where's) my ant | where am I | tell me where my ants are | what spaces are my ants on
spinderella-ways-ask-spiders = where are (the spiders | the brothers | Peter and Parker) [now] | (where is | where's) (Spinderella | the spider) | tell me where the spiders are
spinderella-ways-ask-track = [tell me] the whole track | where is everything
spinderella-ways-ask-danger = (who is | who's | am I) in danger
spinderella-ways-ask-last = [what was] the last turn | what just happened
spinderella-ways-ask-standings = (who is | who's) (winning | ahead | first | in front | in the lead) | am I winning | what's the score
spinderella-ways-ask-why = why was that (a foul | wrong) | why not
spinderella-ways-ask-space = tell me about a space
spinderella-ways-ask-space-space = (what is | what's) on space { $space }
spinderella-ways-ask-ant = tell me about an ant
spinderella-ways-ask-brother = tell me about a brother
spinderella-ways-ask-brother-brother = where is { $words }
spinderella-ways-ask-rule = (tell me | explain) a rule
spinderella-ways-remedies = { "" }
spinderella-ways-stand = let it (stand | count)
spinderella-ways-stuck = an ant (is | has) stuck
spinderella-ways-fallen = Spinderella (fell | has fallen) [down]
spinderella-ways-set = [let me] tell you where a piece is | set the position

# These are said back in the place of a long label.
spinderella-echo-green-die = { $face }
spinderella-echo-ant-die = { $face }
spinderella-echo-spider-die = { $face ->
        [one] one step
       *[other] { $face } steps
    }
spinderella-echo-ant = from { $from ->
        [start] the start
       *[other] space { $from }
    }
spinderella-echo-bark = bark to { $space }

## Listening: Spider Springs

springs-ways-end = end (the | my) turn | I'm (done | finished) | next player
springs-ways-spiders = { $words }
springs-ways-spiders-some-spiders = [I (took | got)] { $words }
springs-ways-some-spiders = { $count } | { $words }
springs-ways-eggs = { $words }
springs-ways-eggs-some-eggs = [I (took | got)] ({ $words } | { $count } (egg | eggs))
springs-ways-eggs-large-egg = [I (took | got)] { $words }
springs-ways-cave = { $words }
springs-ways-cave-face = cave [I (rolled | got)] [a] { $number }
springs-ways-rarer = { "" }
springs-ways-number = [I have] ({ $count } | { $words })
springs-ways-face = [I (rolled | got)] [a] { $number }
springs-ways-launch = { $words } | [the] launcher has fired
springs-ways-ask-where = where are the (spiders | eggs)
springs-ways-ask-score = (who is | who's) winning | what does everyone have
springs-ways-ask-scar = how (soon | long until) the game ends
