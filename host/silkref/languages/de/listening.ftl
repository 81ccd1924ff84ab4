## Listening: what the referee says

label-say-yes = ja
label-say-no = nein
label-say-next = weiter
label-say-undo = zurücknehmen
label-say-repeat = noch einmal
understood = { $what }.
asked-back = Meinst du: { $what }? Ja oder nein?
notice-not-understood = Das habe ich leider nicht verstanden.
notice-can-listen = Ich kann euch hören. Sprecht nach dem kleinen Ton, oder sagt zuerst „Schiedsrichter“.
notice-cannot-listen =
    Ich kann nicht zuhören, nehmt also bitte die Tasten.
    { $obstacle ->
        [no_libraries] Diesem Computer fehlt dafür ein Programm. Der Befehl „silkref hearing“ sagt einem Erwachsenen, was zu tun ist.
        [no_model] Ein Erwachsener kann mein Gehör mit dem Befehl „silkref hearing“ holen.
        [damaged] Mein Gehör ist beschädigt. Ein Erwachsener kann es mit dem Befehl „silkref hearing“ reparieren.
       *[no_microphone] Ich habe kein Mikrofon gefunden. Steckt eins ein, dann merke ich es.
    }

## Listening: what can be said at every table. docs/listening.md explains how these patterns are written.

heard-names = [hallo] (Schiedsrichter | Silkref)
heard-before = [ähm | okay | also]
heard-after = [bitte]
heard-articles = der die das ein eine
ways-say-yes = ja [genau | das stimmt | mach das] | genau | [das] stimmt | richtig | okay | na klar
ways-say-no = nein [danke] | nee | nö | [das ist] falsch | das stimmt nicht
ways-say-next = weiter | etwas anderes
ways-say-undo = [mach das] rückgängig | [bitte] zurücknehmen | [(nimm | ich nehme) (das | es | den Zug)] zurück | das war falsch | ich hab mich vertan | einen Schritt zurück
ways-say-repeat = [sag das] noch (mal | einmal) | wie bitte | [kannst du das] wiederholen | was [hast du gesagt] | wie war das | ich hab (dich | das) nicht (verstanden | gehört)
ways-new-game = [ein] neues Spiel
ways-done = [ich bin] fertig
ways-ask-buttons = was (tun | machen) die Tasten
ways-voice = { "" }

## Listening: Spinderella

heard-rolled = [ich (habe | hab) | es ist | [schon] wieder]
heard-and-a = [[gewürfelt] und [eine] | mit [einer]]
heard-move = [ich (nehme | nehm | ziehe) | ich (gehe | laufe) mit]
heard-space = [der | die | Feld | Nummer]
heard-steps = (Spinne | Spinnenwürfel | die Spinne hat) { $face1 } | { $face1 } (Schritte | für die Spinne)
heard-spaces = (Ameise | Ameisenwürfel | die Ameise hat) { $face } | { $face } (Felder | für die Ameise)
spinderella-ways-my-dice = würfle für (mich | uns) | du würfelst
spinderella-ways-own-dice = { "" }
spinderella-ways-green-die = { heard-rolled } [ein | eine] { spinderella-echo-green-die }
spinderella-ways-green-die-ant-die =
    { heard-rolled } [eine | die] Ameise ({ heard-and-a } | darf) { $face } [Felder | Schritte | gewürfelt] | [eine] { $face } (für | und) die Ameise
spinderella-ways-green-die-spider-die = { $face1 ->
        [spider] { heard-rolled } [eine | die] Spinne ({ heard-and-a } | darf) { $face } [Schritte | gewürfelt] | [eine] { $face } (für | und) die (Spinne | Spinnen)
       *[leaf] { heard-rolled } [ein] Blatt (Spinne { $face } | { $face } Schritte)
    }
spinderella-ways-green-die-spider-die-ant-die =
    { heard-rolled } [ein | das] Blatt [und | mit] (({ heard-steps }) [und] ({ heard-spaces }) | ({ heard-spaces }) [und] ({ heard-steps }))
spinderella-ways-ant-die = { heard-rolled } [eine | Ameise] { $face } [Felder]
spinderella-ways-spider-die = { heard-rolled } [eine | Spinne] { $face } [Schritte]
spinderella-ways-ant = { $from ->
        [start] { heard-move } ([(die | eine | meine) [Ameise]] (am | vom | auf dem) (Start | Anfang) | eine neue [Ameise])
       *[other] { heard-move } ((die | meine) [Ameise] (auf | von) | von) { heard-space } { $from } [(nach | auf [die]) { heard-landing }] | [Ameise | Feld] { $from } { heard-in-a-pile }
    }
heard-landing = { $to ->
        [finish] Ziel
       *[other] { $to }
    }
heard-in-a-pile = { $level ->
        [none] { "" }
       *[other] | { heard-move } ((die | meine) ({ heard-height }) [Ameise] | Stockwerk { $level }) [(auf | von) { heard-space } { $from }]
    }
heard-height = { $riders ->
        [0] obere | oberste
       *[other] { $level ->
            [1] untere | unterste
           *[other] mittlere
        }
    }
spinderella-ways-bark = [ich (lege | stelle | setze) die | die] (Rinde | Baumrinde | Borke) [[kommt | soll | liegt] auf] { heard-space } { $space } | [Feld] { $space }
spinderella-ways-space = [[die] Rinde [ist | liegt] auf] { heard-space } { $space }
spinderella-ways-catch = [ja] ([(sie | Spinderella) hat (sie | die Ameise)] (gefangen | erwischt | gekriegt) | (sie | Spinderella) hat (sie | die Ameise))
spinderella-ways-miss = [nein] ([sie hat sie] nicht (gefangen | erwischt | gekriegt) | sie hat sie nicht | daneben | knapp vorbei | hat nicht geklappt)
spinderella-ways-stay = (sie | die Spinnen | die Brüder) bleiben [stehen]
spinderella-ways-brother = { $words }
spinderella-ways-brother-step = { $words }
spinderella-ways-brother-apart = { $words }
spinderella-ways-step = { $words }
spinderella-ways-column = { "" }
spinderella-ways-another-dot = { "" }
spinderella-ways-dot = [({ peter } | { parker }) [ist] auf] { $words }
spinderella-ways-next-player = { $words } | { heard-colour }
heard-colour = { $player ->
        [red] rot
        [blue] blau
        [yellow] gelb
        [green] grün
       *[other] { $player }
    }
spinderella-ways-nobody-else = [sonst [spielt]] niemand | das sind alle
spinderella-ways-same-players = dieselben [Spieler] | { $words }
spinderella-ways-guide = führe mich | { $words }
spinderella-ways-ask-options = was kann ich (tun | machen)
spinderella-ways-ask-hint = [gib mir einen | ich brauche einen | einen] Tipp | was soll ich (tun | machen) | Tipp | Hilfe | kannst du mir helfen | was ist der beste Zug | hilf mir [mal] | welche [Ameise] soll ich nehmen
spinderella-ways-ask-turn = (wer ist | bin ich) [jetzt] (dran | an der Reihe) | wer (kommt | darf) jetzt | wer muss würfeln
spinderella-ways-ask-ants = wo (sind | stehen) [jetzt] (meine | die) Ameisen | wo ist meine Ameise | wo bin ich | auf welchen Feldern sind meine Ameisen | sag mir wo meine Ameisen sind
spinderella-ways-ask-spiders = wo ((sind | stehen) [jetzt] die (Spinnen | Brüder) | ist (Spinderella | die Spinne))
spinderella-ways-ask-track = [sag mir] die ganze Strecke
spinderella-ways-ask-danger = (wer ist | bin ich) in Gefahr
spinderella-ways-ask-last = [was war] der letzte Zug | was ist passiert
spinderella-ways-ask-standings = wer (gewinnt [gerade] | führt | (ist | liegt) vorne | ist Erster) | wie (steht es | steht's) | gewinne ich | Spielstand | wer ist am weitesten
spinderella-ways-ask-why = warum war das (ein Fehler | falsch) | warum nicht
spinderella-ways-ask-space = erzähl mir von einem Feld
spinderella-ways-ask-space-space = was (ist | steht) auf Feld { $space }
spinderella-ways-ask-ant = erzähl mir von einer Ameise
spinderella-ways-ask-brother = erzähl mir von einem Bruder
spinderella-ways-ask-brother-brother = wo ist { $words }
spinderella-ways-ask-rule = erklär mir eine Regel
spinderella-ways-remedies = { "" }
spinderella-ways-stand = lass (es | das | den Zug) gelten
spinderella-ways-stuck = eine Ameise hängt fest
spinderella-ways-fallen = Spinderella ist (heruntergefallen | runtergefallen)
spinderella-ways-set = ich sage dir wo eine Figur steht | Stellung setzen

# These are said back in the place of a long label.
spinderella-echo-green-die = { $face ->
        [ant] Ameise
        [spider] Spinne
       *[leaf] Blatt
    }
spinderella-echo-ant-die = { $face }
spinderella-echo-spider-die = { $face ->
        [one] ein Schritt
       *[other] { $face } Schritte
    }
spinderella-echo-ant = { $from ->
        [start] vom Start
       *[other] von Feld { $from }
    }
spinderella-echo-bark = Rinde auf { $space }

## Listening: Spider Springs

springs-ways-end = Zug beenden | [ich bin] fertig | nächster Spieler
springs-ways-spiders = { $words }
springs-ways-spiders-some-spiders = [ich habe] { $words } [genommen]
springs-ways-some-spiders = { $count } | { $words }
springs-ways-eggs = { $words }
springs-ways-eggs-some-eggs = [ich habe] { $words } [genommen]
springs-ways-eggs-large-egg = [ich habe] { $words } [genommen]
springs-ways-cave = { $words }
springs-ways-cave-face = Höhle [ich habe] [eine] { $number }
springs-ways-rarer = { "" }
springs-ways-number = [ich habe] ({ $count } | { $words })
springs-ways-face = [ich habe] [eine] { $number } [gewürfelt]
springs-ways-launch = { $words }
springs-ways-ask-where = wo sind die (Spinnen | Eier)
springs-ways-ask-score = wer (gewinnt | führt) | was hat jeder
springs-ways-ask-scar = wie lange (noch | dauert es noch)
