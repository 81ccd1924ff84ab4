## Spinderella: Pannen, und wie man sie behebt

mishap-missing = Ich spüre { $brother } auf keinem Punkt.
mishap-swept = Hoppla, beide Brüder sind vom Netz gefallen. Wir setzen sie zurück.
mishap-disturbed = Hoppla, die Figuren sind verrutscht. Wir stellen sie zurück.
mishap-mismatch = Auf der Strecke steht etwas nicht an seinem Platz.
mishap-unfinished = Diese Ameise muss noch ein Stück weiter.
mishap-stuck = Eine Ameise ist an Spinderella hängen geblieben. Sie ist nicht gefangen, und niemand hat etwas falsch gemacht.
mishap-strayed = Nicht ganz. Wir versuchen es anders.
strayed-too-far = Vorsicht! { $brother } ist zu weit von seinem Bruder weg, und Spinderella kann fallen.
mishap-fallen = Hoppla, Spinderella ist heruntergefallen.
# These are all neuter, so that their nominative and accusative are alike.
place = { $space ->
        [start] das Startfeld
        [finish] das Ziel
       *[other] Feld { $space }
    }
off-origin = { $origin ->
        [start] vom Start
        [finish] aus dem Ziel
       *[other] von Feld { $origin }
    }
on-goal = { $goal ->
        [start] auf den Start
        [finish] ins Ziel
       *[other] auf Feld { $goal }
    }
pile-bark = die Rinde
pile-nothing = nichts
# $prey is the word that "colour" gives. A key cannot hold an umlaut, so Grün is the default.
pile-heap = { $count ->
        [one] eine { $ant }
       *[other] { $count } { $prey ->
            [Rot] rote Ameisen
            [Blau] blaue Ameisen
            [Gelb] gelbe Ameisen
           *[green] grüne Ameisen
        }
    }
holds = { $home ->
        [start] Am Start
        [finish] Im Ziel
       *[other] Auf Feld { $home }
    }: { $pile }.
pile-then = { $lower }, darüber { $upper }
repair-slide = Zieh { $brother } auf { $dot }.
repair-slide-directed = { $brother }, einen Schritt { $direction }.
repair-nudge = { $brother } sitzt zwischen den Punkten. Schieb ihn auf { $dot }.
repair-nudge-directed = { $brother }, ein bisschen { $direction }.
repair-put = Setz { $brother } auf { $dot }.
repair-carry = Stell { $ants } { off-origin } { on-goal }.
repair-take-back = Stell { $count ->
        [one] eine Ameise
       *[other] { $count } Ameisen
    } { off-origin } zurück { on-goal }.
repair-bark = Leg die Rinde zurück auf { $space }.
repair-clear = Räum { $space } ganz leer.
repair-fill = Bau { $space } so auf: { $pile }.
repair-sweep = Nimm alle Ameisen und die Rinde vom Brett.
repair-hang = Häng Spinderella wieder unter { peter }. Ihr Faden läuft zu { parker }.
label-remedies = etwas in Ordnung bringen
label-stand = diesen Zug gelten lassen
label-correct = den Wurf von { $player } korrigieren
label-overrule = ohne die Sensoren weiterspielen
label-stuck = eine Ameise hängt an Spinderella fest
label-fallen = Spinderella ist heruntergefallen
label-swap = ich habe { peter } und { parker } verwechselt
label-rebuild = das ganze Brett neu aufbauen
label-gentle = sanfter Modus
label-strict = den sanften Modus beenden
label-set = mir sagen, wo eine Figur steht
label-set-ant = die { $ant } { $place ->
        [start] am Start
        [finish] im Ziel
       *[other] auf Feld { $place }
    }
label-place = { $place ->
        [start] zum Start
        [finish] ins Ziel
       *[other] auf Feld { $place }
    }
label-set-bark = die Rinde
label-set-turn = wer als Nächstes würfelt

## Spinderella: Korrekturen

corrected = Der Wurf von { $player } ist korrigiert.
set-to-start = Stell { $pile } zurück auf den Start.
set-from-start = Dafür nehme ich { $pile } vom Start.
set-ends-turn = Damit ist der Zug von { $player } zu Ende.
notice-sensors-overruled = In Ordnung. Sag mir die Züge mit den Tasten, bis ich die Figuren wieder spüre.
notice-sensors-agree = Ich spüre die Figuren wieder.

## Spinderella: der Schiedsrichter zweifelt an sich

notice-doubt = Moment, vielleicht irre ich mich.
due-answer-before = { $space ->
        [start] Wer stand vor diesem Zug am Start?
        [finish] Wer war vor diesem Zug im Ziel?
       *[other] Was stand vor diesem Zug auf Feld { $space }?
    }
label-other-pile = etwas anderes
notice-mended = Du hast recht, ich habe mich geirrt. Danke!
mishap-brushed = Vorsicht, vielleicht hängt eine Ameise an Spinderella.
mishap-unfelt = Falls du eine Ameise gezogen hast, habe ich es nicht gespürt. Schauen wir nach.
mishap-muddled = Jetzt bin ich durcheinander, und du kannst nichts dafür. Drück zweimal Frage und sag mir, wo die Figuren stehen.

## Spinderella: Fehler

stop = Stopp! { $brother }, zurück auf { $back }.
stop-directed = Stopp! { repair-slide-directed }
careful = Vorsicht! Pass auf { $brother } auf.
foul-web-distance = Spinderella fällt, wenn zwischen den Brüdern mehr als { $between ->
        [one] ein freier Punkt liegt
       *[other] { $between } freie Punkte liegen
    }.
foul-game-over = Das Spiel ist aus.
foul-nothing-to-catch = Spinderella kann gerade keine Ameise fangen.
foul-wrong-action = Das ist jetzt nicht dran.
foul-bad-roll = Das können die Würfel nicht zeigen. Der Spinnenwürfel zeigt { $spider_die } Schritte,
    der Ameisenwürfel { $ant_die } Felder.
foul-not-adjacent = Eine Spinne macht kleine Schritte, von einem Punkt zum nächsten.
foul-dot-occupied = Auf einem Punkt ist kein Platz für beide Brüder.
foul-backtrack = Eine Spinne darf nicht gleich auf den Punkt zurück, von dem sie kommt.
foul-under-bark = Diese Ameise sitzt unter der Rinde und muss warten.
foul-no-such-ant = { $player } hat dort keine Ameise. Du darfst nur deine eigenen Ameisen ziehen.
foul-which-ant = Du hast in diesem Turm mehr als eine Ameise. Sag mir ihr Stockwerk. Ganz unten ist Stockwerk 1.
foul-bark-full = Auf die Rinde passen nur zwei Ameisen.
foul-bark-same-space = Dort liegt die Rinde schon. Such ein anderes Feld aus.
foul-bark-too-many = Unter die Rinde passen nur zwei Ameisen. Such ein anderes Feld aus.
foul-bark-needs-ants = Dieses Feld ist leer. Leg die Rinde auf ein Feld mit einer oder zwei Ameisen.
foul-pull-apart = Zieh nur einen Bruder weg, und lass dazwischen { $between ->
        [one] einen Punkt
       *[other] { $between } Punkte
    } frei.
foul-bad-position = So können die Figuren nicht stehen. Jeder Bruder braucht seinen eigenen Punkt,
    und eine Ameise kann nur an einem Platz sein.
foul-too-few-steps = Die Spinnen haben noch Schritte übrig.
foul-too-many-steps = Hoppla, das war ein Schritt zu viel.
foul-wrong-piece = Diese Figur muss noch warten.
foul-ant-too-few = Die Ameise ist zu früh stehen geblieben. Sie läuft { spaces }.
foul-ant-too-many = Die Ameise ist zu weit gelaufen. Sie läuft { spaces }.
foul-wrong-die = Das ist die Zahl vom Spinnenwürfel. Deine Ameise läuft { spaces }.
foul-wrong-colour = Diese Ameise gehört nicht { $player }. Du darfst nur deine eigenen Ameisen ziehen.
foul-riders-left = Eine Ameise nimmt alle Ameisen auf ihrem Rücken mit.
foul-covered-ant = { foul-under-bark }
foul-bark-forgotten = Warte, die Rinde muss noch auf ein neues Feld.
foul-apart-forgotten = Warte, die Brüder sind noch zu nah beieinander.
foul-move-forgotten = Warte, dieser Zug ist noch nicht fertig.
foul-both-pulled = Nach einem Fang geht nur ein Bruder weg.
foul-rolled-again = Es wurde schon gewürfelt, und der erste Wurf zählt.
owed-roll = { $player } ist mit Würfeln dran.
owed-ant = { $player } muss eine Ameise ziehen.
owed-spiders = { $player } muss die Spinnen ziehen.
owed-steps = { $player } muss die Spinnen noch fertig ziehen.
owed-leaf = { $player } muss die Rinde versetzen, und eine Ameise oder die Spinnen ziehen.
owed-bark = { $player } muss die Rinde versetzen.
owed-move = { $player } muss eine Ameise oder die Spinnen ziehen.
owed-catch = { $player } muss sagen, ob Spinderella eine Ameise gefangen hat.
owed-apart = { $player } muss einen Bruder wegziehen.
owed-die = { $player } muss sagen, was der Ameisenwürfel zeigt.
owed-reward = { $player } darf zur Belohnung eine Ameise ziehen.

## Spinderella: der Rand

notice-rim-disturbed = { $interference ->
        [magnet-near] Ein Handy oder ein Magnet liegt zu nah am Netz. Nimm es weg.
        [clip-moved] Eine Klammer ist verrutscht. Drück jede Klammer fest und schieb dann beide Brüder langsam rund ums Netz.
        [fallen] Ich glaube, Spinderella ist heruntergefallen. Häng sie wieder unter { peter }.
       *[not-as-calibrated] Die Klammern sitzen nicht da, wo ich sie gelernt habe. Steck jede an ihren Platz zurück oder starte silkref calibrate.
    } Bis dahin melde ich keine Fehler.
notice-rim-recovered = Ich spüre die Brüder wieder.
notice-rim-unreadable = Ich kann die Kalibrierung der Klammern nicht verwenden. { $cause }
