## The equipment

notice-board-found = The board is connected.
notice-board-lost = I have lost the board. Check its cable or its Wi-Fi. You can type the moves meanwhile.
notice-board-restarted = The board has restarted.
notice-board-taken = Another Silkref has this board. Stop that one, and I will take over.
notice-board-awaited = I am still waiting for the board { $board }. You can type the moves meanwhile.
notice-board-id = The board's id is { $board }.
notice-wrong-board = { $cause }
notice-flood = The board is sending far too much, so I will ignore it for a while. Restart it.
notice-bad-hello = The board is there, but its greeting has no { $key } that I can use. Switch it off and on.
    If that does not help, run silkref flash.
notice-board-fault = { $fault ->
        [count] The board has lost count, so I skipped something. Check that I have followed the game.
        [clock] The board's clock has stopped, so I may be slow to follow.
        [deaf] I can hear the board, but it does not hear me. Check its cable, or the broker's access list.
        [readings] The board keeps sending readings that I cannot use, so I may miss moves.
       *[event] The board told me something that I cannot use, so I skipped it. Check that I have followed the game.
    } If this goes on, switch the board off and on.
notice-resynchronised = The board's { $part ->
        [clock] clock
       *[count] count of events
    } has jumped. I have followed it.
notice-port-failed = { $cause } I will keep trying.
notice-board-unheard = The board { $board } does not answer through the broker. Check that it is switched on,
    and that the broker's access list lets its topics through.
notice-stray-board = Skipped { $name } at the broker: no board can have that id.
notice-several-boards = The broker has several boards: { $boards }. Switch the others off, or choose with --board.
notice-no-wifi = The board cannot use Wi-Fi: { $fault ->
        [wifi-key] the network has refused its key. Correct its wifi.json and restart it.
        [login] the broker has refused its user or password. Correct its wifi.json and restart it.
        [no-network] it cannot find the network. Check the name in its wifi.json, and that the network is near
            and has 2.4 gigahertz switched on.
        [no-broker] it is on the network, but no broker answers. Start the broker, or correct its address and port
            in the board's wifi.json.
        [no-radio] its radio does not start. Switch the board off and on, and check that it is a Pico W.
       *[no-join] the network does not let it in. Check the key in its wifi.json. An open network needs none,
            and any other must use WPA2 or WPA3 with one key for all.
    }
notice-wifi-restored = The board's Wi-Fi works now.
notice-broker-lost = { $cause } I will keep trying.
notice-broker-found = The broker is connected.
notice-no-board = I found no board, so type the moves. Type "help" to learn how.
notice-uncalibrated = This board is not calibrated, so it will miss or misread rolls. Run silkref calibrate, or press Next to enter each roll.
notice-bad-config = The board cannot use its settings: { $key }: { $fault }. Correct it and restart the board.
notice-dead-sensor = No signal from sensor { $sensors }. Keep magnets off it, and check its wiring. I will ask for what I cannot see.
notice-other-track = The floor is calibrated for another track. Run silkref calibrate; meanwhile, use the buttons.
notice-sensors-restored = All sensors work again.
notice-events-lost = I missed something on the board. Check that I have followed the game.
notice-cocked = I cannot read the { $dice } die. Shake again.
notice-bad-line = Skipped line { $line } from the board, { $text }: { $cause ->
        [too-long] it is too long
        [cut] it is cut short
        [checksum] its checksum is wrong
        [syntax] it is badly formed
        [fields] a field is missing or wrong
       *[not-a-frame] it is not a Silkref frame
    }. If this goes on, check the cable.
