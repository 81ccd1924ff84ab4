## Le matériel

notice-board-found = Le plateau est connecté.
notice-board-lost = J'ai perdu le plateau. Vérifie son câble ou son Wi-Fi. En attendant, tu peux taper les coups.
notice-board-restarted = Le plateau a redémarré.
notice-board-taken = Un autre Silkref utilise ce plateau. Arrête-le, et je prendrai la suite.
notice-board-awaited = J'attends toujours le plateau { $board }. En attendant, tu peux taper les coups.
notice-board-id = L'identifiant du plateau est { $board }.
notice-wrong-board = { $cause }
notice-flood = Le plateau envoie beaucoup trop de choses, alors je l'ignore un moment. Redémarre-le.
notice-bad-hello = Le plateau est là, mais son bonjour n'a pas de { $key } utilisable. Éteins-le et rallume-le.
    Si cela ne suffit pas, lance silkref flash.
notice-board-fault = { $fault ->
        [count] Le plateau s'est trompé en comptant, alors j'ai sauté quelque chose. Vérifie que j'ai bien suivi.
        [clock] L'horloge du plateau s'est arrêtée, alors je vais peut-être suivre lentement.
        [deaf] J'entends le plateau, mais il ne m'entend pas. Vérifie son câble, ou la liste d'accès du broker.
        [readings] Le plateau envoie sans arrêt des mesures que je ne comprends pas. Je peux rater des coups.
       *[event] Le plateau m'a dit quelque chose que je ne comprends pas. Vérifie que j'ai bien suivi la partie.
    } Si cela continue, éteins le plateau et rallume-le.
notice-resynchronised = { $part ->
        [clock] L'horloge
       *[count] Le compteur
    } du plateau a fait un saut. J'en ai tenu compte.
notice-port-failed = { $cause } Je continue d'essayer.
notice-board-unheard = Le plateau { $board } ne répond pas par le broker. Vérifie qu'il est allumé,
    et que la liste d'accès du broker laisse passer ses sujets.
notice-stray-board = J'ai ignoré { $name } sur le broker: aucun plateau ne peut avoir cet identifiant.
notice-several-boards = Le broker a plusieurs plateaux: { $boards }. Éteins les autres, ou choisis avec --board.
notice-no-wifi = Le plateau ne peut pas utiliser le Wi-Fi: { $fault ->
        [wifi-key] le réseau a refusé sa clé. Corrige son fichier wifi.json et redémarre-le.
        [login] le broker a refusé son nom ou son mot de passe. Corrige son fichier wifi.json et redémarre-le.
        [no-network] il ne trouve pas le réseau. Vérifie le nom dans son fichier wifi.json, et que le réseau est proche
            et émet en 2,4 gigahertz.
        [no-broker] il est sur le réseau, mais aucun broker ne répond. Lance le broker, ou corrige son adresse
            et son port dans le fichier wifi.json du plateau.
        [no-radio] sa radio ne démarre pas. Éteins le plateau et rallume-le, et vérifie que c'est un Pico W.
       *[no-join] le réseau ne le laisse pas entrer. Vérifie la clé dans son fichier wifi.json. Un réseau ouvert
            n'en a pas, et les autres doivent utiliser WPA2 ou WPA3 avec une seule clé pour tous.
    }
notice-wifi-restored = Le Wi-Fi du plateau marche maintenant.
notice-broker-lost = { $cause } Je continue d'essayer.
notice-broker-found = Le broker est connecté.
notice-no-board = Je n'ai pas trouvé de plateau, alors tape les coups. Tape "help" pour savoir comment.
notice-uncalibrated = Ce plateau n'est pas étalonné, alors il va rater des lancers ou mal les lire.
    Lance silkref calibrate, ou appuie sur Suivant pour entrer chaque lancer.
notice-bad-config = Le plateau ne peut pas utiliser ses réglages: { $key }: { $fault }.
    Corrige cela et redémarre le plateau.
notice-dead-sensor = Aucun signal du capteur { $sensors }. Éloigne les aimants et vérifie son câblage. Je demanderai ce que je ne vois pas.
notice-other-track = Le sol est étalonné pour un autre parcours. Lance silkref calibrate.
    En attendant, utilise les boutons.
notice-sensors-restored = Tous les capteurs marchent à nouveau.
notice-events-lost = J'ai raté quelque chose sur le plateau. Vérifie que j'ai bien suivi la partie.
notice-cocked = Je n'arrive pas à lire { $dice ->
        [green] le dé vert
        [spider] le dé araignée
        [ant] le dé fourmi
       *[several] les dés
    }. Secoue encore.
notice-bad-line = J'ai sauté la ligne { $line } du plateau, { $text }: { $cause ->
        [too-long] elle est trop longue
        [cut] elle est coupée
        [checksum] sa somme de contrôle est fausse
        [syntax] elle est mal formée
        [fields] un champ manque ou est faux
       *[not-a-frame] ce n'est pas une trame Silkref
    }. Si cela continue, vérifie le câble.
