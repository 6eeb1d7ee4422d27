voyage-reefs = Barriere coralline
voyage-fjords = Fiordi gelidi
voyage-storm = Notte di tempesta

voyage-resolute = Tenace
voyage-kestrel = Gheppio
voyage-bulwark = Baluardo

voyage-abreast-about = Le navi sono tutte in orizzontale, o tutte in verticale.
voyage-abreast-advice = Una nave mostra come sono messe tutte.
voyage-edge-about = Ogni nave ha una casella sul bordo della griglia.
voyage-edge-advice = Cerca prima sul bordo.
voyage-offshore-about = Nessuna nave ha una casella sul bordo della griglia.
voyage-offshore-advice = Non sprecare tiri sul bordo.
voyage-dispersed-about = Tra due navi ci sono sempre più di { $figure } passi.
voyage-dispersed-advice = Cerca lontano da ogni relitto.
voyage-escort-about = Ogni nave più corta sta entro { $figure } passi dalla più lunga.
voyage-escort-advice = Trovane una: le altre sono vicine.
voyage-echelon-about = { LETTERS() ->
    [columns] Non ci sono mai due navi sulla stessa colonna.
   *[rows] Non ci sono mai due navi sulla stessa riga.
}
voyage-echelon-advice = { LETTERS() ->
    [columns] Un relitto esclude le sue colonne.
   *[rows] Un relitto esclude le sue righe.
}
voyage-athwart-about = Ogni nave più corta è perpendicolare alla più lunga.
voyage-athwart-advice = Una nave mostra come sono messe le altre.
voyage-anchored-about = Ogni nave ha una casella che tocca terra con un lato.
voyage-anchored-advice = Segui la costa.
voyage-lanes-about = { LETTERS() ->
    [columns] Ogni nave sta lungo la colonna A, C, E ecc. o lungo una riga dispari.
   *[rows] Ogni nave sta lungo la riga A, C, E ecc. o lungo una colonna dispari.
}
voyage-lanes-advice = Cerca dove le rotte si incrociano.
voyage-blockade-about = Ogni nave ha una casella su una delle due diagonali della griglia.
voyage-blockade-advice = Spara lungo le diagonali.

voyage-fog = Nebbia
voyage-fog-about = Un tiro in acqua dice solo se lì accanto c’è una nave.
voyage-gunship = Cannoniera
voyage-gunship-about = Ogni tiro in acqua costa 1 di scafo in più, finché non affonda la nave più lunga.
voyage-jammer = Disturbo
voyage-jammer-about = I tiri in acqua non dicono la distanza, finché non affonda una nave.
voyage-deeps = Acque fonde
voyage-deeps-about = Un tiro in acqua dice la distanza solo nelle due righe e colonne esterne di ogni lato.
voyage-minefield = Campo minato
voyage-minefield-about = { LETTERS() ->
    [columns] Un tiro in acqua nella colonna B, D, F e così via costa 1 di scafo in più.
   *[rows] Un tiro in acqua nella riga B, D, F e così via costa 1 di scafo in più.
}
voyage-crossfire = Tra due fuochi
voyage-crossfire-about = Un tiro in acqua subito dopo un altro costa 1 di scafo in più.

voyage-spotter = Vedetta
voyage-spotter-about = Ogni centro mostra l’orientamento della nave.
voyage-radar = Radar
voyage-radar-about = Il primo tiro di ogni caccia conta le caselle nave della sua riga e della sua colonna.
voyage-compass = Bussola
voyage-compass-about = Due volte per caccia, un tiro in acqua a distanza { $figure } o più mostra in quali quadranti del suo anello c’è una nave.
voyage-salvage = Recupero
voyage-salvage-about = Una volta per caccia, affondare una nave senza più mancarla dopo il primo centro ripara { $figure } di scafo.
voyage-plating = Corazza
voyage-plating-about = Una volta per caccia, un tiro in acqua subito dopo un affondamento è gratis.
voyage-flotsam = Rottami
voyage-flotsam-about = I primi { $times } affondamenti di ogni caccia dicono la distanza dal loro ultimo centro.
voyage-buoys = Boe
voyage-buoys-about = Ogni caccia inizia con le distanze da due angoli opposti.
voyage-searchlight = Riflettore
voyage-searchlight-about = Un tiro in acqua a distanza 1 mostra in quali caselle accanto c’è una nave.
voyage-plotter = Carteggio
voyage-plotter-about = Un centro all’incrocio di due anelli ripara { $figure } di scafo.
voyage-standoff = Gittata
voyage-standoff-about = Una volta per caccia, un tiro in acqua a distanza { $figure } o più è gratis.
voyage-pilot = Pilota
voyage-pilot-about = Una volta per caccia, un tiro in acqua sul bordo della griglia è gratis.
voyage-leadline = Scandaglio
voyage-leadline-about = { LETTERS() ->
    [columns] I primi { $times } tiri in acqua di ogni caccia contano le caselle nave delle loro righe.
   *[rows] I primi { $times } tiri in acqua di ogni caccia contano le caselle nave delle loro colonne.
}
voyage-codebook = Cifrario
voyage-codebook-about = { LETTERS() ->
    [columns] Quando resta una sola nave, scopri quante caselle nave ha ogni colonna.
   *[rows] Quando resta una sola nave, scopri quante caselle nave ha ogni riga.
}
voyage-ricochet = Rimbalzo
voyage-ricochet-about = { LETTERS() ->
    [columns] Un tiro in acqua rimbalza, gratis, sul vertice in basso del suo anello.
   *[rows] Un tiro in acqua rimbalza, gratis, sul vertice destro del suo anello.
}
voyage-ambush = Agguato
voyage-ambush-about = Il primo centro della caccia ripara { $figure } di scafo, se hai mancato al massimo una volta.
voyage-magazine = Polveriera
voyage-magazine-about = Se inizi una caccia senza bordate, ne ricevi una.
voyage-divers = Palombari
voyage-divers-about = I primi { $times } affondamenti di ogni caccia svelano tutto entro { $figure } passi dal loro ultimo centro.
voyage-trophy = Trofeo
voyage-trophy-about = Affondare per prima la nave più lunga ripara { $figure } di scafo.

voyage-harbours = Porti sicuri
voyage-harbours-about = Battere un ufficiale ripara { $figure } di scafo.
voyage-wary = Ufficiali all’erta
voyage-wary-about = Ogni tappa con un ufficiale ha un’insidia.
voyage-escorts = Scorta
voyage-escorts-about = Ogni flotta ha una nave in più, di { $figure } caselle.
voyage-blockaded = Porti chiusi
voyage-blockaded-about = Battere un ufficiale non ripara nulla.
voyage-last-stand = Ultima difesa
voyage-last-stand-about = Ogni tiro in acqua costa 1 di scafo in più quando restano solo { $figure } navi.
