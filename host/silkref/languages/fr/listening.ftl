## Listening: what the referee says

label-say-yes = oui
label-say-no = non
label-say-next = suivant
label-say-undo = annuler
label-say-repeat = encore une fois
understood = { $what }.
asked-back = Tu veux dire: { $what }? Oui ou non?
notice-not-understood = Pardon, je n'ai pas compris.
notice-can-listen = Je vous entends. Parlez après le petit bip, ou commencez par « Arbitre ».
notice-cannot-listen =
    Je ne peux pas écouter, alors utilisez les boutons.
    { $obstacle ->
        [no_libraries] Il manque un programme à cet ordinateur. La commande « silkref hearing » dit à un adulte quoi faire.
        [no_model] Un adulte peut télécharger mes oreilles avec la commande « silkref hearing ».
        [damaged] Mes oreilles sont abîmées. Un adulte peut les réparer avec la commande « silkref hearing ».
       *[no_microphone] Je n'ai trouvé aucun micro. Branchez-en un, et je le remarquerai.
    }

## Listening: what can be said at every table. docs/listening.md explains how these patterns are written.

heard-names = [hé] (arbitre | l'arbitre | Silkref)
heard-before = [euh | alors]
heard-after = [s'il te plaît]
heard-articles = le la les un une
ways-say-yes = oui [c'est (ça | bon) | vas y] | ouais | bien sûr | exactement | d'accord | c'est ça | OK
ways-say-no = non [c'est faux | merci] | c'est (faux | pas ça) | pas du tout
ways-say-next = suivant | autre chose
ways-say-undo = [on] annule [ça | le [dernier] coup | mon coup] | annuler | je reprends mon coup | reviens en arrière | retour | je me suis trompé
ways-say-repeat = répète | tu peux répéter | encore une fois | pardon | [t'as dit] quoi | qu'est ce que tu as dit | comment | j'ai pas (entendu | compris)
ways-new-game = [une] nouvelle partie
ways-done = c'est (fait | fini) | j'ai fini
ways-ask-buttons = à quoi servent les boutons
ways-voice = { "" }

## Listening: Spinderella

heard-rolled = [j'ai [fait | eu] | c'est | encore]
heard-and-a = [(et | avec) [un]]
heard-move = [je (prends | bouge | joue | déplace) | j'avance]
heard-space = [le [numéro] | la [case]]
heard-steps = (araignée | l'araignée fait) { $face1 } | { $face1 } (pas | pour l'araignée)
heard-spaces = (fourmi | la fourmi fait) { $face } | { $face } (cases | pour la fourmi)
spinderella-ways-my-dice = lance pour (moi | nous) | lance les dés
spinderella-ways-own-dice = { "" }
spinderella-ways-green-die = { heard-rolled } [une] { spinderella-echo-green-die }
spinderella-ways-green-die-ant-die =
    { heard-rolled } [une | la] fourmi { heard-and-a } { $face } [cases] | [un] { $face } (pour | et) la fourmi
spinderella-ways-green-die-spider-die = { $face1 ->
        [spider] { heard-rolled } ([une] araignée | l'araignée) { heard-and-a } { $face } [pas] | [un] { $face } (pour | et) (l'araignée | les araignées)
       *[leaf] { heard-rolled } [une] feuille (araignée { $face } | { $face } pas)
    }
spinderella-ways-green-die-spider-die-ant-die =
    { heard-rolled } [une | la] feuille [avec] (({ heard-steps }) [et] ({ heard-spaces }) | ({ heard-spaces }) [et] ({ heard-steps }))
spinderella-ways-ant-die = { heard-rolled } [un | fourmi] { $face } [cases]
spinderella-ways-spider-die = { heard-rolled } [un | araignée] { $face } [pas]
spinderella-ways-ant = { $from ->
        [start] { heard-move } ([celle [qui est] | une | (la | ma) fourmi] (du | au | sur la case) départ | une nouvelle [fourmi])
       *[other] { heard-move } ((celle | (la | ma) fourmi) ([qui est] sur | de) | de | du) { heard-space } { $from } [(à | au) { heard-landing }] | [fourmi | case] { $from } { heard-in-a-pile }
    }
heard-landing = { $to ->
        [finish] l'arrivée
       *[other] { $to }
    }
heard-in-a-pile = { $level ->
        [none] { "" }
       *[other] | { heard-move } ((celle | (la | ma) fourmi) ({ heard-height }) | étage { $level }) [sur { heard-space } { $from }]
    }
heard-height = { $riders ->
        [0] du haut | du dessus
       *[other] { $level ->
            [1] du bas | du dessous
           *[other] du milieu
        }
    }
spinderella-ways-bark = ([je (mets | pose | déplace) | mets] l'écorce | écorce) [sur | va sur | au] { heard-space } { $space } | [case] { $space }
spinderella-ways-space = [l'écorce [est] sur] { heard-space } { $space }
spinderella-ways-catch = [oui] ((elle | Spinderella) (l'a (attrapée | eue | prise) | a attrapé la fourmi) | attrapée)
spinderella-ways-miss = [non] (elle [ne] l'a pas (attrapée | eue) | pas attrapée | [elle l'a] raté | loupé | à côté | elle n'a rien attrapé)
spinderella-ways-stay = (ils | les araignées | les frères) restent [là]
spinderella-ways-brother = { $words }
spinderella-ways-brother-step = { $words }
spinderella-ways-brother-apart = { $words }
spinderella-ways-step = { $words }
spinderella-ways-column = { "" }
spinderella-ways-another-dot = { "" }
spinderella-ways-dot = [({ peter } | { parker }) [est] sur] { $words }
spinderella-ways-next-player = { $words } | { heard-colour }
heard-colour = { $player ->
        [red] rouge
        [blue] bleu
        [yellow] jaune
        [green] vert
       *[other] { $player }
    }
spinderella-ways-nobody-else = personne [d'autre] | c'est tout
spinderella-ways-same-players = les mêmes [joueurs] | { $words }
spinderella-ways-guide = guide moi | { $words }
spinderella-ways-ask-options = qu'est ce que je peux faire | quels sont mes choix
spinderella-ways-ask-hint = [donne moi | j'ai besoin] (un | d'un) (conseil | indice) | aide moi | tu peux m'aider | j'ai besoin d'aide | c'est quoi le meilleur coup | je fais quoi | qu'est ce que je dois faire
spinderella-ways-ask-turn = c'est à qui [le tour | de jouer] | à qui le tour | c'est (à moi | mon tour) | qui (joue | doit jouer)
spinderella-ways-ask-ants = [dis moi | elles sont] où [sont] (mes | les) fourmis | mes fourmis sont où | je suis où
spinderella-ways-ask-spiders = où (sont les (araignées | frères) | est Spinderella) | les araignées sont où | elles sont où les araignées
spinderella-ways-ask-track = [dis moi] tout le parcours
spinderella-ways-ask-danger = (qui est | je suis) en danger
spinderella-ways-ask-last = [c'était quoi] le dernier tour
spinderella-ways-ask-standings = [c'est qui] qui (gagne | mène | est en tête | est premier) | qui est devant | est ce que je gagne | c'est quoi le score
spinderella-ways-ask-why = pourquoi (c'était une faute | pas)
spinderella-ways-ask-space = parle moi d'une case
spinderella-ways-ask-space-space = il y a quoi sur la case { $space }
spinderella-ways-ask-ant = parle moi d'une fourmi
spinderella-ways-ask-brother = parle moi d'un frère
spinderella-ways-ask-brother-brother = où est { $words }
spinderella-ways-ask-rule = explique moi une règle
spinderella-ways-remedies = { "" }
spinderella-ways-stand = accepte le coup [quand même]
spinderella-ways-stuck = une fourmi est collée
spinderella-ways-fallen = Spinderella est tombée
spinderella-ways-set = je te dis où est une pièce | placer une pièce

# These are said back in the place of a long label.
spinderella-echo-green-die = { $face ->
        [ant] fourmi
        [spider] araignée
       *[leaf] feuille
    }
spinderella-echo-ant-die = { $face }
spinderella-echo-spider-die = { $face } pas
spinderella-echo-ant = { $from ->
        [start] du départ
       *[other] de la case { $from }
    }
spinderella-echo-bark = l'écorce sur { $space }

## Listening: Spider Springs

springs-ways-end = fin du tour | j'ai fini | joueur suivant
springs-ways-spiders = { $words }
springs-ways-spiders-some-spiders = [j'ai pris] { $words }
springs-ways-some-spiders = { $count } | { $words }
springs-ways-eggs = { $words }
springs-ways-eggs-some-eggs = [j'ai pris] { $words }
springs-ways-eggs-large-egg = [j'ai pris] { $words }
springs-ways-cave = { $words }
springs-ways-cave-face = grotte [j'ai fait] [un] { $number }
springs-ways-rarer = { "" }
springs-ways-number = [j'ai] ({ $count } | { $words })
springs-ways-face = [j'ai fait] [un] { $number }
springs-ways-launch = { $words }
springs-ways-ask-where = où sont les (araignées | œufs)
springs-ways-ask-score = qui (gagne | mène) | qui a quoi
springs-ways-ask-scar = il reste combien de temps
