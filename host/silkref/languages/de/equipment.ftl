## Die Geräte

notice-board-found = Das Brett ist verbunden.
notice-board-lost = Ich habe das Brett verloren. Prüf sein Kabel oder sein WLAN. Solange kannst du die Züge tippen.
notice-board-restarted = Das Brett ist neu gestartet.
notice-board-taken = Ein anderes Silkref hat dieses Brett. Beende es, dann übernehme ich.
notice-board-awaited = Ich warte noch auf das Brett { $board }. Solange kannst du die Züge tippen.
notice-board-id = Das Brett hat die Kennung { $board }.
notice-wrong-board = { $cause }
notice-flood = Das Brett sendet viel zu viel, darum höre ich eine Weile nicht hin. Starte es neu.
notice-bad-hello = Das Brett ist da, aber in seinem Gruß fehlt ein brauchbares { $key }. Schalt es aus und wieder ein.
    Wenn das nicht hilft, starte silkref flash.
notice-board-fault = { $fault ->
        [count] Das Brett hat sich verzählt, darum habe ich etwas ausgelassen. Prüf, ob ich noch richtig mitkomme.
        [clock] Die Uhr im Brett ist stehen geblieben, darum komme ich vielleicht nur langsam mit.
        [deaf] Ich höre das Brett, aber es hört mich nicht. Prüf sein Kabel oder die Zugriffsliste des Brokers.
        [readings] Das Brett schickt dauernd Werte, die ich nicht verstehe. Vielleicht verpasse ich Züge.
       *[event] Das Brett hat etwas gemeldet, das ich nicht verstehe. Prüf, ob ich noch richtig mitkomme.
    } Wenn das so bleibt, schalt das Brett aus und wieder ein.
notice-resynchronised = { $part ->
        [clock] Die Uhr
       *[count] Der Zähler
    } im Brett ist gesprungen. Ich habe mich darauf eingestellt.
notice-port-failed = { $cause } Ich versuche es weiter.
notice-board-unheard = Das Brett { $board } antwortet nicht über den Broker. Prüf, ob es eingeschaltet ist,
    und ob die Zugriffsliste des Brokers seine Themen durchlässt.
notice-stray-board = { $name } beim Broker ist übersprungen: So eine Kennung kann kein Brett haben.
notice-several-boards = Der Broker hat mehrere Bretter: { $boards }. Schalt die anderen aus, oder wähl mit --board.
notice-no-wifi = Das Brett kommt nicht ins WLAN: { $fault ->
        [wifi-key] Das Netz hat seinen Schlüssel abgelehnt. Korrigier seine wifi.json und starte es neu.
        [login] Der Broker hat seinen Benutzer oder sein Passwort abgelehnt. Korrigier seine wifi.json
            und starte es neu.
        [no-network] Es findet das Netz nicht. Prüf den Namen in seiner wifi.json, und ob das Netz nah genug ist
            und auf 2,4 Gigahertz sendet.
        [no-broker] Es ist im Netz, aber kein Broker antwortet. Starte den Broker, oder korrigier Adresse und Port
            in der wifi.json des Bretts.
        [no-radio] Sein Funk startet nicht. Schalt das Brett aus und wieder ein, und prüf, ob es ein Pico W ist.
       *[no-join] Das Netz lässt es nicht herein. Prüf den Schlüssel in seiner wifi.json. Ein offenes Netz braucht
            keinen, und jedes andere muss WPA2 oder WPA3 mit einem Schlüssel für alle nutzen.
    }
notice-wifi-restored = Das WLAN des Bretts geht jetzt.
notice-broker-lost = { $cause } Ich versuche es weiter.
notice-broker-found = Der Broker ist verbunden.
notice-no-board = Ich habe kein Brett gefunden, also tipp die Züge. Tipp "help", dann erkläre ich es.
notice-uncalibrated = Dieses Brett ist nicht kalibriert, darum verpasst es Würfe oder liest sie falsch.
    Starte silkref calibrate, oder gib jeden Wurf mit Weiter ein.
notice-bad-config = Das Brett kann seine Einstellungen nicht nutzen: { $key }: { $fault }.
    Korrigier das und starte das Brett neu.
notice-dead-sensor = Kein Signal von Sensor { $sensors }. Halte Magnete davon fern und prüf die Leitungen. Was ich nicht sehe, frage ich.
notice-other-track = Der Boden ist für eine andere Strecke kalibriert. Starte silkref calibrate.
    Nimm bis dahin die Tasten.
notice-sensors-restored = Alle Sensoren gehen wieder.
notice-events-lost = Ich habe auf dem Brett etwas verpasst. Prüf, ob ich noch richtig mitkomme.
notice-cocked = Ich kann { $dice ->
        [green] den grünen Würfel
        [spider] den Spinnenwürfel
        [ant] den Ameisenwürfel
       *[several] die Würfel
    } nicht lesen. Schüttel noch einmal.
notice-bad-line = Zeile { $line } vom Brett ist übersprungen, { $text }: { $cause ->
        [too-long] Sie ist zu lang
        [cut] Sie ist abgeschnitten
        [checksum] Ihre Prüfsumme stimmt nicht
        [syntax] Sie ist falsch aufgebaut
        [fields] Eine Angabe fehlt oder ist falsch
       *[not-a-frame] Sie ist keine Silkref-Nachricht
    }. Wenn das öfter passiert, prüf das Kabel.
