remark_greeting = { $rank ->
    [cadet] { $pick ->
        [0] Vacci piano. È il mio primo berretto.
        [1] È questo il pulsante che spara?
        [2] Ho letto quasi metà del manuale.
        [3] Qual è il davanti della nave?
        [4] La mamma ha fatto i panini. Si comincia?
       *[5] Mi sono allenato stanotte, nella vasca.
    }
    [lieutenant] { $pick ->
        [0] Facciamo le cose per bene, prego.
        [1] Stivali lucidi, cannoni carichi.
        [2] Se fiuto una pista, non la mollo.
        [3] Pagina uno: individuare il nemico.
        [4] Hai due minuti di ritardo. Comincia.
       *[5] La matita è affilata. Anch’io.
    }
    [captain] { $pick ->
        [0] Fa piacere vederti in mare.
        [1] Trent’anni di mare, e mai fretta.
        [2] Alla via così. Buona caccia.
        [3] La moka è sul fuoco. C’è tempo.
        [4] Buon vento e gioco leale.
       *[5] Sento odore di pioggia e di spari.
    }
    [commodore] { $pick ->
        [0] Detesto le sorprese. Provaci pure.
        [1] Ho contato tutti i tuoi nascondigli.
        [2] La fortuna è per chi non sa contare.
        [3] Le mie tabelle sono pronte. E le tue?
        [4] Ogni casella ha il suo numero.
       *[5] Diamo inizio al calcolo?
    }
   *[admiral] { $pick ->
        [0] Non farmi aspettare.
        [1] Mostrami che cosa hai imparato.
        [2] Il mare non dimentica. Nemmeno io.
        [3] Per questo un occhio basta e avanza.
        [4] Puoi cominciare.
       *[5] Ho affondato di meglio. E di peggio.
    }
}
remark_setback = { $rank ->
    [cadet] { $pick ->
        [0] Facciamo che era una prova?
        [1] Ohi. Quella me l’avevano prestata.
        [2] È normale che vadano giù così?
        [3] C’erano i miei panini su quella nave!
        [4] Non ditelo alla Tenente.
       *[5] Avevo appena finito di verniciarla.
    }
    [lieutenant] { $pick ->
        [0] Mi servirà una pagina nuova.
        [1] Nel rapporto farà brutta figura.
        [2] Pura fortuna. Lo metto a verbale.
        [3] C’è un modulo apposta. In triplice copia.
        [4] Questo non era in programma.
       *[5] Prendo atto, con disappunto.
    }
    [captain] { $pick ->
        [0] Il mare dà, il mare toglie.
        [1] Era una buona nave. Avanti.
        [2] Ho visto burrasche peggiori.
        [3] Giù il berretto, ciurma. Poi al lavoro.
        [4] Lavoro pulito, lo ammetto.
       *[5] Ha sempre fatto un po’ acqua.
    }
    [commodore] { $pick ->
        [0] Un risultato alquanto anomalo.
        [1] Improbabile, ma non impossibile.
        [2] L’avevo previsto. All’incirca.
        [3] Il mio monocolo! E la mia nave.
        [4] Rientra nel margine di errore.
       *[5] Devo arrotondare. Per difetto.
    }
   *[admiral] { $pick ->
        [0] Dunque sai sparare.
        [1] Bene. Ora è una battaglia.
        [2] Dunque i rapporti dicevano il vero.
        [3] Hai la mia attenzione.
        [4] Me ne ricorderò.
       *[5] Bel colpo. Non ne seguiranno molti.
    }
}
remark_boast = { $rank ->
    [cadet] { $pick ->
        [0] Ah, ecco a che servono i cannoni!
        [1] Sono stato io? Sono stato io!
        [2] Scusa! Cioè: evviva!
        [3] Qualcuno ha visto? Nessuno?
        [4] Questa la scrivo nel diario.
       *[5] Mi danno un distintivo, adesso?
    }
    [lieutenant] { $pick ->
        [0] Archiviata alla A di affondata.
        [1] Da manuale, e giù a picco.
        [2] Una per il mio rapporto.
        [3] Proprio come in figura dodici.
        [4] Spuntata dall’elenco.
       *[5] L’esercizio paga. Lo dico sempre.
    }
    [captain] { $pick ->
        [0] Qui ci vuole un biscotto.
        [1] Rete fitta piglia pesci.
        [2] Chi va piano va lontano.
        [3] Eccola che va. Occhio all’onda.
        [4] Col tempo maturano le nespole.
       *[5] Niente di personale, eh.
    }
    [commodore] { $pick ->
        [0] Esatto all’ultimo decimale.
        [1] Proprio come dicevano i numeri.
        [2] Meno uno.
        [3] Come volevasi dimostrare.
        [4] La matematica non è un’opinione.
       *[5] Un conticino ben fatto.
    }
   *[admiral] { $pick ->
        [0] Il mare ha posto per altre.
        [1] Ogni tiro ha il suo scopo.
        [2] Questa era la prima.
        [3] Conta ciò che ti resta.
        [4] Ne seguiranno altre.
       *[5] Credevi che lì non avrei guardato?
    }
}
remark_adrift = { $rank ->
    [cadet] { $pick ->
        [0] Mi fai ciao con la mano? Appena appena?
        [1] Il mare lo colpisco benissimo.
        [2] Ma le navi le hai portate davvero?
        [3] I pesci ce l’avranno con me.
        [4] Forse ho la carta al contrario.
       *[5] Un altro pluf! Mi piace il pluf.
    }
    [lieutenant] { $pick ->
        [0] Dovrò richiedere altre munizioni.
        [1] La procedura è corretta. Ho ricontrollato.
        [2] Procedo per esclusione. Con scrupolo.
        [3] Il manuale dice: calma. Sono calma.
        [4] Un’altra colonna di zeri.
       *[5] Qualcuno ha spostato il mare.
    }
    [captain] { $pick ->
        [0] Acque chete, queste.
        [1] Certi giorni non abboccano.
        [2] Rete vuota non si strappa.
        [3] Niente fretta. La marea girerà.
        [4] Bella giornata per fare buchi nell’acqua.
       *[5] Una volta cercai per un mese. Bel mese.
    }
    [commodore] { $pick ->
        [0] Ricontrollerò i passaggi.
        [1] Questa sequenza è assai improbabile.
        [2] Ogni tiro a vuoto affina i miei dati.
        [3] La media avrà l’ultima parola.
        [4] Chi ha toccato il mio regolo?
       *[5] In teoria, avrei già fatto centro.
    }
   *[admiral] { $pick ->
        [0] Ti resta sempre meno spazio.
        [1] Ti nascondi bene. Non durerà.
        [2] A ogni tiro il mare si restringe.
        [3] Non ho dubbi, solo strada da fare.
        [4] Goditi la quiete.
       *[5] Ho visto passare tempeste più lunghe.
    }
}
remark_last_ship = { $rank ->
    [cadet] { $pick ->
        [0] Questa non trovarla, per favore.
        [1] Una sola? Un attimo fa erano tante!
        [2] Fermi tutti, non respirate.
        [3] È tardi per imparare a nuotare?
        [4] Sarò coraggioso. Tra poco.
       *[5] A bordo si comincia a stare stretti.
    }
    [lieutenant] { $pick ->
        [0] Il mio rapporto si complica.
        [1] Una nave è pur sempre una flotta. Comma nove.
        [2] Su questo il manuale ha un capitolo breve.
        [3] Il panico non è autorizzato.
        [4] L’appello durerà poco.
       *[5] Terremo la linea. È una linea corta.
    }
    [captain] { $pick ->
        [0] Chiudete i boccaporti. Arriva burrasca.
        [1] Una buona nave mi è sempre bastata.
        [2] Non è finita fino all’ultima campana.
        [3] Sono tornato in porto con meno.
        [4] Tutti in coperta, e portate la moka.
       *[5] Ora vedremo di che legno è fatta.
    }
    [commodore] { $pick ->
        [0] Una soluzione esiste. Ne sono quasi certo.
        [1] Uno è pur sempre maggiore di zero.
        [2] Ho probabilità scarse, ma esatte.
        [3] Il resto è uno.
        [4] Almeno i conti si semplificano.
       *[5] Questa tendenza non mi garba.
    }
   *[admiral] { $pick ->
        [0] Io non ammaino la bandiera.
        [1] Una nave. Mi è già bastata per vincere.
        [2] Ora finisci, se ne sei capace.
        [3] È qui che si decidono le battaglie.
        [4] Non cantare vittoria.
       *[5] L’ultima è sempre la più dura.
    }
}
remark_winning = { $rank ->
    [cadet] { $pick ->
        [0] Panini per tutti!
        [1] Ho vinto? Lo scrivo subito a casa!
        [2] E avevo quasi sempre gli occhi chiusi.
        [3] È finita? Chi ha vinto? Io?
        [4] Mi hai fatto vincere, vero? Grazie!
       *[5] Devo leggere l’altra metà del manuale.
    }
    [lieutenant] { $pick ->
        [0] Manovra esemplare. Rompete le righe.
        [1] Spero che il Capitano abbia visto.
        [2] La costanza paga. Capitolo quattro.
        [3] Firmata, timbrata e vinta.
        [4] Posso prestarti il mio manuale.
       *[5] Concluso, e in anticipo sull’orario.
    }
    [captain] { $pick ->
        [0] Ogni lupo di mare è finito a mollo.
        [1] Nessuna vergogna. Sali per un caffè.
        [2] Vince più la pazienza che il cannone.
        [3] Asciugati, e ne facciamo un’altra.
        [4] Io persi le prime dodici, sai.
       *[5] Oggi avevo il vento in poppa.
    }
    [commodore] { $pick ->
        [0] La previsione era esatta.
        [1] I conti tornano, come previsto.
        [2] Fai pure la prova del nove.
        [3] Questa la pubblicherò.
        [4] Numeri, credimi. Soltanto numeri.
       *[5] Resto zero. Che eleganza.
    }
   *[admiral] { $pick ->
        [0] Il mare è mio ancora per un po’.
        [1] Studia questa partita. Poi torna.
        [2] La prossima volta sarà più dura batterti.
        [3] È tutto.
        [4] Ora sai come si fa.
       *[5] Ripesca la tua flotta e riprova.
    }
}
remark_losing = { $rank ->
    [cadet] { $pick ->
        [0] Mi fai un autografo?
        [1] Che divertente! Lo rifacciamo?
        [2] Bella partita! La prossima prendo appunti.
        [3] Mi insegni come hai fatto?
        [4] Almeno il berretto è asciutto.
       *[5] Secondo posto! Il mio record.
    }
    [lieutenant] { $pick ->
        [0] Mi si è spezzata la matita.
        [1] Il manuale non parlava di te.
        [2] Mi tocca tornare a lavare il ponte.
        [3] Scriverò un nuovo capitolo.
        [4] Complimenti. Mi duole verbalizzarlo.
       *[5] Chiedo di ripetere la manovra.
    }
    [captain] { $pick ->
        [0] Il mare ha una nuova vecchia volpe.
        [1] Vittoria leale. Hai stoffa.
        [2] Prendi la mia sciabola. Occhio che taglia.
        [3] Bella manovra. Il caffè lo offro io.
        [4] Questa la racconterò per anni.
       *[5] È ora che mi dia alla pesca.
    }
    [commodore] { $pick ->
        [0] Elegante. Fastidiosamente elegante.
        [1] Devo rifare i conti.
        [2] Un errore di arrotondamento. Splendido.
        [3] L’incognita eri tu.
        [4] Accetto la correzione.
       *[5] Alle mie tabelle serve una nuova edizione.
    }
   *[admiral] { $pick ->
        [0] Di nuovo. E sarò pronta.
        [1] La flotta è in buone mani.
        [2] Pochi ci sono riusciti. Ti rendo onore.
        [3] L’ho visto bene, anche con un occhio solo.
        [4] Tieni la bandiera. Ti spetta.
       *[5] Finalmente una serata degna.
    }
}
remark_in_log = { rank.title }: «{ $words }»
