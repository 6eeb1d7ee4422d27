chapter-1 = Acque di casa

mission-1-title = Prima guardia
mission-1-briefing = Nella baia si nascondono tre grandi navi bersaglio. Nascondi le tue tre, poi trova le loro. Se colpisci, tiri ancora.
mission-1-tip-deploying = Trascina ogni nave sulla griglia, o premi A caso. Poi inizia la battaglia.
mission-1-tip-searching = Scegli una casella nelle acque nemiche per sparare.
mission-1-tip-wounded = Colpito! Il resto è lì accanto: prova una casella segnata.
mission-1-tip-in-line = Continua lungo la linea finché la nave non affonda.

mission-2-title = Tre colonne di fumo
mission-2-briefing = Il nostro ricognitore ha colpito tre navi corsare, una volta ciascuna. Ogni incendio indica una nave. Scopri com’è messa e segui la linea.
mission-2-tip-wounded = Sotto ogni incendio c’è una nave. Prova una casella segnata.
mission-2-tip-in-line = Due centri mostrano com’è messa. Spara a un capo della linea.

mission-3-title = Getta la rete
mission-3-briefing = Tre navi lunghe in un mare vasto. Una nave da quattro non passa fra tiri fatti ogni quattro caselle: lascia dei vuoti e risparmia le munizioni.
mission-3-tip-deploying = Sparpaglia le navi, così chi ne trova una non trova anche la vicina.
mission-3-tip-searching = Cerca solo nelle caselle segnate: in mezzo non entrano navi.
mission-3-tip-wounded = Eccone una! Spara lì accanto.
mission-3-tip-in-line = Segui la linea, poi torna alla rete.

mission-4-title = Lo stretto
mission-4-briefing = I contrabbandieri stanno forzando lo stretto. C’è poca acqua per nascondersi, per loro come per te, e una nave lunga entra in pochi posti. Cerca quelli.
mission-4-tip-searching = Spara dove può ancora stare la nave più lunga a galla.

mission-5-title = Le ultime cartucce
mission-5-briefing = La santabarbara è quasi vuota: ogni colpo deve servire. Ora ogni tiro in acqua dice a quanti passi è la nave più vicina, e lì traccia un anello. Su quell’anello c’è una nave, al suo interno nessuna.
mission-5-tip-searching = L’acqua traccia un anello: spara lì, meglio agli incroci.
mission-5-tip-wounded = Eccone una! Prova il lato con più spazio.

chapter-2 = Le Bocche

mission-6-title = Assetto silenzioso
mission-6-briefing = Un sommergibile è fermo, da qualche parte in tutto questo mare. Il sonar esplora nove caselle alla volta, e ogni tiro normale in acqua lo ricarica. Trovalo prima che se la svigni.
mission-6-tip-searching = Esplora con il Sonar, poi spara nel riquadro di un contatto.

mission-7-title = Il corriere
mission-7-briefing = Il tuo piccolo incrociatore porta il trattato di pace. Anche i corsari leggono le distanze, e ogni tiro in acqua li guida alla tua nave più vicina. Metti il corriere in un angolo e coprilo con la scorta.
mission-7-tip-deploying = Metti l’incrociatore in un angolo, con la scorta verso il mare aperto. Lascia spazio, perché un tiro vicino non lo scopra.
mission-7-tip-searching = Segui i tuoi anelli mentre la scorta attira il fuoco.

mission-8-title = L’atollo
mission-8-briefing = Conosciamo la loro dottrina: l’ordine permanente a cui obbedisce tutta la flotta. Ogni nave è ormeggiata contro la scogliera. Quindi batti la costa, e non sprecare un solo tiro in mare aperto.
mission-8-tip-deploying = La dottrina vincola solo il nemico. Nascondi le navi dove vuoi.
mission-8-tip-searching = Ogni nave ha una casella tra quelle segnate.
mission-8-tip-wounded = Il resto della nave può allungarsi verso il largo.

mission-9-title = Cambio di comando
mission-9-briefing = Ho avuto il comando per otto turni e ho sparato un po’ dappertutto. Ora la flotta brucia. Scusa! Però ho annotato tutte le distanze. Dove i miei anelli si incrociano, dovrebbe esserci una nave.
mission-9-tip-searching = Spara agli incroci degli anelli, o sull’anello più piccolo.
mission-9-tip-wounded = Un anello accanto a un centro può dire com’è messa la nave.

mission-10-title = Incursione nel porto
mission-10-briefing = Hanno più navi di te, e i soli cannoni sono troppo lenti. Manda gli aerei: un raid sgancia cinque bombe a X. Le navi sono ormeggiate in parallelo, quindi la prima che trovi mostra come sono messe tutte.
mission-10-tip-searching = Scegli Raid e sgancia le cinque bombe in acque inesplorate.
mission-10-tip-wounded = Sono tutte in orizzontale, o tutte in verticale.

chapter-3 = Gli abissi

mission-11-title = Lo sciame
mission-11-briefing = Si spara un colpo per ogni nave a galla: più ne affondi, più si assottiglia la salva nemica. Un tiro in acqua dice anche se lì accanto c’è una nave, così ogni colpo esplora cinque caselle.
mission-11-tip-searching = Distanzia i tiri a salto di cavallo, lontano dai bordi.
mission-11-tip-wounded = Finisci le navi colpite: ognuna è un tiro nemico in meno.

mission-12-title = Il canale dei siluri
mission-12-briefing = Un convoglio sguscia tra le scogliere, e il tuo sommergibile è solo. Il cannone di coperta non farebbe mai in tempo a battere tutto. Un siluro spazza un canale intero, e ne hai nove.
mission-12-tip-searching = Lancia un Siluro in un canale lungo e inesplorato.
mission-12-tip-wounded = Finiscila con il cannone e risparmia i siluri.

mission-13-title = Resisti fino all’alba
mission-13-briefing = Non puoi battere questa flotta, ma puoi resisterle. Conosco il Commodoro: spara dove una nave ha più spazio, e lascia i bordi per ultimi. Tieni a galla una nave fino all’alba.
mission-13-tip-deploying = Il Commodoro cerca prima in mare aperto. Metti le navi lungo i bordi, ben distanti, e le piccole negli angoli.
mission-13-tip-wounded = Ogni nave che affondi è un tiro nemico in meno.

mission-14-title = Mira alla testa
mission-14-briefing = L’insegna del Commodoro sventola sulla sua corazzata. Affondala, e le altre si arrendono. La scorta le sta vicina, e a ogni centro sai che nave è. Quindi non fermarti ad affondare la scorta: ti indica la strada.
mission-14-tip-searching = Lascia dei vuoti: l’ammiraglia è lunga quattro caselle.
mission-14-tip-wounded = È della scorta? Lasciala e cerca entro due passi.
mission-14-tip-in-line = Segui la linea solo se è la corazzata.

mission-15-title = L’Ammiraglio
mission-15-briefing = Dunque sei tu. Il mio blocco tiene le due diagonali di questo mare, e non m’importa che tu lo sappia. Sparo io per prima, e i miei cannoni sono già caldi. Anelli, dottrina, armi: ti serviranno tutti e tre.
mission-15-tip-searching = Segui gli anelli. Ogni nave tocca una diagonale.
