guide_tab_rules = Regole
guide_tab_commands = Comandi
guide_tab_keys = Tasti

guide_this_game = Questa partita

guide_mouse = Con il mouse
guide_place = Schiera una nave
guide_place_how = Trascinala dal molo, o cliccala e poi clicca la griglia.
guide_move = Spostala
guide_move_how = Trascinala di nuovo, o riportala al molo.
guide_rotate = Ruotala
guide_rotate_how = Usa il clic destro o la rotellina, anche mentre trascini. Con le dita, toccala.
guide_fire = Spara
guide_fire_how = Clicca una casella nelle acque nemiche.
guide_salvo = Spara una salva
guide_salvo_how = Clicca una casella per ogni tiro, poi Spara la salva.
guide_note = Prendi nota
guide_note_how = Fai clic destro su una casella nemica, o tienici sopra il dito.
guide_weapon = Usa un’arma
guide_weapon_how = Clicca il suo pulsante, poi la griglia. Con le dita, un tocco mira e un altro lancia.

guide_command = Con i comandi
guide_deploy = Schiera
guide_deploy_how = put carrier a1 h, oppure random. Poi begin.
guide_shoot = Spara
guide_shoot_how = shoot b4, o solo b4.
guide_two_players = Due giocatori
guide_two_players_how = Partita › Due giocatori, oppure versus NAME. Si schiera a turno mentre l’altra persona non guarda, poi le due flotte restano nascoste fino alla fine.
guide_network = In rete
guide_network_how = Partita › Ospita partita dà un invito da mandare. Chi lo riceve lo incolla in Partita › Unisciti. Potete chiudere la finestra e continuare più tardi.
guide_saving = Salvataggio
guide_saving_how = Ogni mossa è salvata. Chiudi la finestra quando vuoi: la partita riprende al tuo ritorno.
guide_aliases = Anche { $aliases }.

guide_grid = Su una griglia
guide_arrows = Frecce
guide_arrows_how = Spostano il cursore.
guide_enter = Invio
guide_enter_how = Prende o posa una nave. In acque libere, prende la prossima dal molo. In battaglia, spara o segna.
guide_shift_enter = Maiusc+Invio
guide_shift_enter_how = Mette una nota sulla casella nemica.
guide_space = R o Spazio
guide_space_how = Ruota la nave. R ruota anche un’arma.
guide_delete = Canc
guide_delete_how = Riporta la nave al molo.
guide_grid_escape = Esc
guide_grid_escape_how = Rimette a posto la nave o l’arma.

guide_box = Nella riga di comando
guide_up_down = Su, Giù
guide_up_down_how = Richiamano le righe precedenti.
guide_tab = Tab
guide_tab_how = Completa la riga. Se è vuota, passa alle griglie e ai pulsanti.
guide_box_escape = Esc
guide_box_escape_how = Chiude ciò che è aperto, altrimenti svuota la riga.

guide_lists = Nell’analisi, negli elenchi e nel registro
guide_left_right = Sinistra, Destra
guide_left_right_how = Scorrono i tiri.
guide_shift_left_right = Maiusc+Sinistra, Destra
guide_shift_left_right_how = Vanno all’errore precedente o al successivo.
guide_home_end = Home, Fine
guide_home_end_how = Vanno all’inizio o alla fine.
guide_pages = PagSu, PagGiù
guide_pages_how = Scorrono la pagina.

guide_anywhere = Ovunque
guide_shortcut = { $control }: { $tip }

guide_puzzle_mark = Segna
guide_puzzle_mark_how = Il clic alterna nave, acqua e nessun segno. Il clic destro è acqua. Trascina per segnare una fila di caselle.
guide_puzzle_fill = Riempi
guide_puzzle_fill_how = Premi un totale per segnare come acqua il resto della sua linea. Un totale sbiadisce quando è raggiunto, e diventa rosso quando è impossibile.
guide_puzzle_keys = Tasti
guide_puzzle_keys_how = F6 va alla griglia. Le frecce spostano il cursore, anche sui totali. Spazio o Invio vale un clic, Maiusc+Invio è acqua e Canc toglie un segno. Maiusc con una freccia estende un segno.
guide_puzzle_type = Scrivi
