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
ways-say-yes = yes | yeah | yep | yes that's right | that's right | correct
ways-say-no = no | nope | no that's wrong
ways-say-next = next [one] | something else
ways-say-undo = undo [that] | [can I | I] take (that | it | my move) back
ways-say-repeat = [can you] (repeat [that] | say (that | it) again) | again | pardon | what did you say
ways-new-game = [start] [a] new game
ways-done = [I'm | it's | that's] (done | finished | ready)
ways-ask-buttons = what do the buttons do
ways-voice = { "" }

## Listening: Spinderella

heard-rolled = [it's | I (got | have | rolled | threw)]
heard-and-a = [and | and a | with a | number]
heard-move = [[I | I'll | I want to] (move | take) | I moved]
heard-space = [space | number]
heard-steps = spider { $face1 } | spiders { $face1 } | { $face1 } steps
heard-spaces = ant { $face } | ants { $face } | { $face } spaces
spinderella-ways-my-dice = roll for (me | us) | [you] roll the dice
spinderella-ways-own-dice = { "" }
spinderella-ways-green-die = { heard-rolled } [a | an | the] { $face }
spinderella-ways-green-die-ant-die =
    { heard-rolled } ([an | the] ant | ants) { heard-and-a } { $face } [spaces] | { $face } for the (ant | ants)
spinderella-ways-green-die-spider-die = { $face1 ->
        [spider] { heard-rolled } ([a | the] spider | spiders) { heard-and-a } { $face } [steps] | { $face } for the (spider | spiders)
       *[leaf] { heard-rolled } [a] leaf (spider { $face } | { $face } steps)
    }
spinderella-ways-green-die-spider-die-ant-die =
    { heard-rolled } [a] { $face2 } (({ heard-steps }) [and] ({ heard-spaces }) | ({ heard-spaces }) [and] ({ heard-steps }))
spinderella-ways-ant-die = { heard-rolled } [a | ant] { $face } [spaces]
spinderella-ways-spider-die = { heard-rolled } [a | spider] { $face } [steps]
spinderella-ways-ant = { $from ->
        [start] { heard-move } ([(the | my) ant | the one | one] (at | from) the start | the start [one] | a new (ant | one))
       *[other] { heard-move } ((the | my | that) { heard-level } (ant | one) on | from) { heard-space } { $from } [to { $to }] | [ant | space] { $from }
    }
heard-level = { $level ->
        [none] { "" }
        [1] [bottom]
       *[other] [top]
    }
spinderella-ways-bark = [[I] (move | put) the | the] bark [to | on | goes on] { heard-space } { $space } | [space] { $space }
spinderella-ways-space = [[the] bark [is] on | bark] { heard-space } { $space }
spinderella-ways-catch = [yes] ((she | she's | Spinderella) (got | caught | did catch) (it | the ant | my ant) | got it | caught)
spinderella-ways-miss = [no] ([she] missed [it] | she didn't (get | catch) it | not caught)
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
spinderella-ways-ask-hint = [give me a | can I have a | I need a | a] (hint | tip) | what should I do | help me | I need help
spinderella-ways-ask-turn = whose (turn | go) is it | is it my turn | who is next
spinderella-ways-ask-ants = where (are [all] my ants | is my ant) [now] | where's my ant | tell me where my ants are
spinderella-ways-ask-spiders = where (are the (spiders | brothers) | is Spinderella) [now]
spinderella-ways-ask-track = [tell me] the whole track | where is everything
spinderella-ways-ask-danger = (who is | who's | am I) in danger
spinderella-ways-ask-last = [what was] the last turn | what just happened
spinderella-ways-ask-standings = (who is | who's) (winning | ahead | in the lead)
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
