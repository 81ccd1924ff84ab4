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
heard-before = [um | okay | oops | oh | wait | yay | right | so | sorry]
heard-after = [please | now | yet]
heard-articles = the a an
heard-can-you = [please | can you | could you | can we | can I | let's | I want to | I need to]
heard-tell-me = [can you] tell me | do you know | I forgot | I want to know | remind me
ways-say-yes =
    (yes | yeah | yep | yup | okay) [yes | do (it | that) | I did | it is | I'm sure | thanks | go on | go ahead]
    | [yes | yeah] (that's (right | correct | it | the one | what I said) | correct | exactly | sure | of course)
    | uh huh | all right | do it | go ahead | sounds good
ways-say-no =
    (no | nope | nah) [thanks | thank you | I didn't | it isn't]
    | [no] ([that's] wrong | not that [one] | that's not (it | right | what I said))
ways-say-next = next [one] | something else | another one
ways-say-undo =
    { heard-can-you } (
        (undo | cancel) [that | it | (that | my | the last | my last) (move | one | turn | thing)]
        | take (that | it | (that | my) move) back | take back (that | my | my last) move | go back [one | a step | a move]
        | put it back | do that over | rewind
    )
    | I take (that | it) back | [I made a] mistake | that was (wrong | a mistake) | I didn't mean (that | it | to [do that])
    | I did it wrong | wrong (one | move | number) | back one | I changed my mind
ways-say-repeat =
    { heard-can-you } (repeat [that | it] | (say [that | it] | tell me [that]) (again | one more time | once more))
    | again | one more time | once more | pardon [me] | come again | huh | excuse me
    | what [did you [just] say | was that] | I (didn't | couldn't | can't) (hear | understand) [you | that | it]
ways-new-game = [start] [a] new game
ways-done = [I'm | it's | that's] (done | finished | ready)
ways-ask-buttons = what do the buttons do
ways-voice = { "" }

## Listening: Spinderella

heard-rolled = [it's | that's | there's | it (is | says | shows | landed on) | I (got | have | rolled | threw) | I've got | got | the green (one | die | dice) (is | says | shows) | green is]
heard-and-a = [[and] [it's | I (got | have | rolled) | the number is] [a] | with [a] | [and] number]
heard-die = (die | dice | one | number)
heard-move = [[I | I'll | I want to | I'm going to | can I | let's] (move | take | use | pick | choose | do) | I (moved | want | took) | [I'm] (moving | taking | using)]
heard-space = [space | number | square]
heard-the-ant = [an | the] ant | ants | my ant
heard-the-spider = [a | the] spider | [the] spiders
heard-steps = [the] (spider | spiders) [[{ heard-die }] is | has | gets | go | goes] { $face1 } | [a] { $face1 } (steps | spider | [steps] (for | on) [the] (spider [die | dice] | spiders))
heard-spaces = ([the] (ant | ants) | my ant) [[{ heard-die }] is | has | gets | go | goes] { $face } | [a] { $face } (spaces | ant | [spaces] (for | on) ([the] (ant [die | dice] | ants) | my ant))
spinderella-ways-my-dice = roll for (me | us) | [you] roll the dice
spinderella-ways-own-dice = { "" }
spinderella-ways-green-die = { heard-rolled } [a | an | the] { $face }
spinderella-ways-green-die-ant-die =
    { heard-rolled } ({ heard-the-ant }) [again | came up] { heard-and-a } { $face } [spaces | steps | moves | dots | this time | on the ant (die | dice)]
    | { heard-rolled } [a] { $face } [spaces | steps] (for | and | on) ({ heard-the-ant }) [die | dice]
    | ({ heard-the-ant }) ({ heard-die } (is | says | shows) | [can] (go | move) | goes | moves | gets) [a] { $face } [spaces | steps]
spinderella-ways-green-die-spider-die = { $face1 ->
        [spider]
            { heard-rolled } ({ heard-the-spider }) [again | came up] { heard-and-a } { $face } [steps | moves | dots | this time | on the spider (die | dice)]
            | { heard-rolled } [a] { $face } [steps] (for | and | on) ({ heard-the-spider }) [die | dice]
            | ({ heard-the-spider }) ({ heard-die } (is | says | shows) | [can] (go | move) | goes | moves | gets) [a] { $face } [steps]
       *[leaf] { heard-rolled } [a] leaf (spider { $face } | { $face } steps)
    }
spinderella-ways-green-die-spider-die-ant-die =
    { heard-rolled } [a | the] leaf [and | with] (({ heard-steps }) [and] ({ heard-spaces }) | ({ heard-spaces }) [and] ({ heard-steps }))
spinderella-ways-ant-die = { heard-rolled } [a | ant] { $face } [spaces]
spinderella-ways-spider-die = { heard-rolled } [a | spider] { $face } [steps]
spinderella-ways-ant = { $from ->
        [start]
            { heard-move } ([[the | my | an | a new | another] ant | [the | a new] one] [that's [still]] (at | from | on | off | in) [the] (start | beginning | starting space)
                | [the | my] (start | starting) [one | ant] | [a] (new | fresh) (ant | one) | another ant
            )
            | [I'll | let's] (bring | get | send | start) [out | in] (a new | another) (ant | one) [out | in]
       *[other]
            { heard-move } ([the | my | that | this] (ant | one) [that's] (on | at | from) | from) { heard-space } { $from } [forward | [goes] to { heard-space } { $to }]
            | { heard-move } [ant | space | [the] number] { $from } [ant | to { $to }]
            { heard-in-a-pile }
    }
# These are further sentences, for a player with several ants in one pile.
heard-in-a-pile = { $level ->
        [none] { "" }
       *[other] | { heard-move } ([the | my] ({ heard-height }) (ant | one) | [the | my] (ant | one) (on | at | in) [the] ({ heard-height }) | [(the | my) (ant | one) on] level { $level }) [(on | at | from | of) { heard-space } { $from }]
    }
heard-height = { $riders ->
        [0] top | upper
       *[other] { $level ->
            [1] bottom | lower
           *[other] middle
        }
    }
spinderella-ways-bark = [[I | I'll | I want to | I'm going to | can I | let's] (move | put | place) | I (moved | want) | [I'm] (moving | putting)] [the] ([tree] bark | wood | tree trunk) [[goes | is] (to | on [top of] | onto | over | at)] { heard-space } { $space }
    | put it on { heard-space } { $space } | [on | I (choose | pick)] { heard-space } { $space } [(for | with) the bark]
spinderella-ways-space = [[the] bark [is] on | bark] { heard-space } { $space }
heard-catcher = she | Spinderella | the spider | I | we
heard-prey = it | him | her | one | me | (the | my | your | an) ant
spinderella-ways-catch = [yes | yeah | oh no] (
        ({ heard-catcher } | she's) (got | caught | grabbed | has | did catch | picked up) ({ heard-prey })
        | (it | he | (the | my) ant) (got | is | was) caught | it's caught | it stuck
        | got (it | him | you | one | the ant) | caught [it | him | you | one | the ant] | gotcha
    )
spinderella-ways-miss = [no | nope] ([{ heard-catcher }] (missed [{ heard-prey }] | (didn't | couldn't | can't) (get | catch | reach) ({ heard-prey } | anything | anyone))
        | (not | nothing | nobody got) caught | no catch | (it | he | (the | my) ant) (got away | escaped | is safe) | it didn't (stick | work)
    )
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
spinderella-ways-ask-hint = [[can you] give me a | can I (have | get) a | I (need | want) a | a] (hint | tip | clue) | any (tips | hints | ideas)
    | (what | which (one | ant)) (should | do | shall) I (do | move | pick) | where should I go | what's (the best | a good) move | what would you do
    | [can you] help [me [choose]] | I need [some] help | I'm stuck | I don't know what to do | tell me what to do
spinderella-ways-ask-turn =
    whose (turn | go | move) [is it] | ({ heard-tell-me }) whose (turn | go) it is | [when] is it (my turn | my go | me)
    | (who is | who's) (next | up | playing | going) | who (goes | plays | rolls) [next] | who has to (roll | go) | am I (next | up) | do I go
spinderella-ways-ask-ants =
    (where are | where's) [all] (my | the) (ants | pieces) [at | standing] | (where is | where's) my [other] ant | where am I
    | ({ heard-tell-me }) where [all] (my | the) ants are | (what | which) (spaces | numbers | squares) (are my ants | am I) on
    | where do I have ants | where did my ants go | find my ants
spinderella-ways-ask-spiders =
    (where are | where's) (the [two] spiders | the [spider] brothers | Peter and Parker) [at] | (where is | where's) (Spinderella | the [big] spider) [hanging | at]
    | ({ heard-tell-me }) where (the spiders are | (Spinderella | the spider) is) | where did (the spiders | Spinderella) go | find the spiders
    | (what | which) (space is Spinderella (on | over) | dots are the spiders on)
spinderella-ways-ask-track = [tell me] the whole track | where is everything
spinderella-ways-ask-danger = (who is | who's | am I) in danger
spinderella-ways-ask-last = [what was] the last turn | what just happened
spinderella-ways-ask-standings = [{ heard-tell-me }] (who is | who's) (winning | [the] [furthest] ahead | [in] first [place] | in front | in the lead | leading | doing [the] best | going to win | closest to (winning | the finish)) [so far]
    | am I [still] (winning | ahead | first | in front | in the lead) | what are the scores | [what's | what is | tell me] the score | score | what place am I in | who has the most ants home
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
