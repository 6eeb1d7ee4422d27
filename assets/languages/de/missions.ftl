chapter-1 = Heimatgewässer

mission-1-title = Erste Wache
mission-1-briefing = In der Bucht verstecken sich drei große Übungsschiffe. Versteck deine eigenen drei, dann geh auf die Suche. Wer trifft, darf noch mal.
mission-1-tip-deploying = Zieh jedes Schiff aufs Spielfeld oder drück „Zufall“. Dann geht es ins Gefecht.
mission-1-tip-searching = Wähl beim Gegner ein Feld, um darauf zu feuern.
mission-1-tip-wounded = Treffer! Der Rest liegt nebenan: Nimm ein markiertes Feld.
mission-1-tip-in-line = Folge der Linie, bis das Schiff sinkt.

mission-2-title = Drei Rauchsäulen
mission-2-briefing = Unser Aufklärer hat drei Kaperschiffe je einmal getroffen. Wo es brennt, liegt ein Schiff. Finde heraus, wie es liegt, und folge der Linie.
mission-2-tip-wounded = Neben jedem Brand geht es weiter. Nimm ein markiertes Feld.
mission-2-tip-in-line = Zwei Treffer zeigen die Lage. Feuere auf ein Ende der Linie.

mission-3-title = Wirf das Netz aus
mission-3-briefing = Drei lange Schiffe und ein weites Meer. Liegen deine Schüsse je vier Felder auseinander, schlüpft kein Vierer hindurch. Lass also Lücken und spar Granaten.
mission-3-tip-deploying = Verteil deine Schiffe, damit eines nicht das nächste verrät.
mission-3-tip-searching = Such nur auf markierten Feldern: Dazwischen passt nichts.
mission-3-tip-wounded = Da ist eins! Feuere neben den Treffer.
mission-3-tip-in-line = Folge der Linie, dann zurück zum Netz.

mission-4-title = Die Meerenge
mission-4-briefing = Schmuggler wollen durch die Meerenge. Viel Wasser zum Verstecken gibt es nicht, weder für sie noch für dich, und ein langes Schiff passt nur an wenige Stellen. Such dort.
mission-4-tip-searching = Feuere, wo das längste übrige Schiff noch liegen kann.

mission-5-title = Das letzte Pulver
mission-5-briefing = Das Pulver wird knapp, jeder Schuss zählt. Ein Fehlschuss verrät jetzt, wie viele Schritte das nächste Schiff entfernt ist, und zieht dort einen Ring. Auf dem Ring liegt ein Schiff, innerhalb keines.
mission-5-tip-searching = Fehlschüsse ziehen Ringe. Feuere, wo sie sich kreuzen.
mission-5-tip-wounded = Da ist eins! Nimm die Seite mit dem meisten Platz.

chapter-2 = Der Sund

mission-6-title = Schleichfahrt
mission-6-briefing = Irgendwo in diesem Meer liegt reglos ein U-Boot. Das Sonar sucht neun Felder auf einmal ab, und jeder normale Fehlschuss lädt es neu. Finde das Boot, bevor es entwischt.
mission-6-tip-searching = Such mit dem Sonar, dann feuere in den Kontaktrahmen.

mission-7-title = Der Kurier
mission-7-briefing = Dein kleiner Kreuzer hat den Friedensvertrag an Bord. Auch die Kaperer messen Abstände: Jeder Fehlschuss führt sie zu deinem nächsten Schiff. Leg den Kurier in eine Ecke und schirm ihn mit dem Geleit ab.
mission-7-tip-deploying = Leg den Kreuzer in eine Ecke und das Geleit davor. Lass eine Lücke, damit ihn kein knapper Fehlschuss verrät.
mission-7-tip-searching = Folge deinen Ringen, das Geleit lenkt das Feuer ab.

mission-8-title = Das Atoll
mission-8-briefing = Wir kennen die Doktrin des Gegners: den Befehl, dem seine ganze Flotte folgt. Jedes Schiff liegt am Riff vertäut. Such also das Ufer ab und vergeude keine Granate auf offener See.
mission-8-tip-deploying = Die Doktrin gilt nur für den Gegner. Du stellst frei auf.
mission-8-tip-searching = Jedes Schiff liegt auf einem der markierten Felder.
mission-8-tip-wounded = Der Rest kann vom Riff wegzeigen.

mission-9-title = Kommandowechsel
mission-9-briefing = Ich hatte acht Züge lang die Brücke und habe kreuz und quer gefeuert. Jetzt brennt die Flotte. Tut mir leid! Aber ich habe jeden Abstand notiert. Wo sich meine Ringe kreuzen, müsste ein Schiff sein.
mission-9-tip-searching = Feuere auf eine Kreuzung oder den kleinsten Ring.
mission-9-tip-wounded = Ein Ring neben einem Treffer kann die Lage verraten.

mission-10-title = Angriff auf den Hafen
mission-10-briefing = Der Gegner ist in der Überzahl, und Kanonen allein sind zu langsam. Schick den Bomber: Er wirft fünf Bomben im X. Die Schiffe liegen parallel vertäut, das erste verrät dir also die Richtung aller.
mission-10-tip-searching = Wähl den Bomber: fünf Bomben auf freies Wasser.
mission-10-tip-wounded = Alle liegen waagerecht oder alle senkrecht.

chapter-3 = Die Hochsee

mission-11-title = Der Schwarm
mission-11-briefing = Jede Seite feuert eine Granate je Schiff, jedes versenkte Boot schwächt also die nächste Salve. Ein Fehlschuss verrät zudem, ob direkt daneben ein Boot liegt: Eine Granate prüft fünf Felder.
mission-11-tip-searching = Verteil die Schüsse im Rösselsprung, weg vom Rand.
mission-11-tip-wounded = Erst Angeschlagene versenken: je eine Granate weniger.

mission-12-title = Die Torpedogasse
mission-12-briefing = Ein Konvoi schleicht durch die Riffe, und dein U-Boot ist allein. Mit dem Deckgeschütz suchst du das nie rechtzeitig ab. Ein Torpedo sucht eine ganze Fahrrinne ab, und du startest mit neun.
mission-12-tip-searching = Schick einen Torpedo in eine lange, unerkundete Rinne.
mission-12-tip-wounded = Den Rest erledigt das Geschütz. Spar die Torpedos.

mission-13-title = Bis zum Morgengrauen
mission-13-briefing = Diese Flotte schlägst du nicht, also halte durch. Ich kenne den Kommodore: Er feuert, wo ein Schiff am meisten Platz hat, und kommt zuletzt an den Rand. Halte ein Schiff bis zum Morgen über Wasser.
mission-13-tip-deploying = Der Kommodore sucht erst auf offener See. Leg deine Schiffe weit verteilt an den Rand, die kleinen in die Ecken.
mission-13-tip-wounded = Jedes versenkte Schiff ist eine Granate weniger.

mission-14-title = Der Kopf der Schlange
mission-14-briefing = Die Flagge des Kommodores weht auf seinem Schlachtschiff. Versenk es, und der Rest gibt auf. Das Geleit bleibt dicht dabei, und jeder Treffer verrät den Typ. Halt dich nicht mit dem Geleit auf: Es ist nur ein Wegweiser.
mission-14-tip-searching = Lass Lücken: Das Flaggschiff ist vier Felder lang.
mission-14-tip-wounded = Geleit? Lass es und such bis zu zwei Schritte entfernt.
mission-14-tip-in-line = Folge der Linie nur, wenn es das Schlachtschiff ist.

mission-15-title = Die Admiralin
mission-15-briefing = Du bist es also. Meine Blockade hält beide Diagonalen dieses Meeres, und das darfst du ruhig wissen. Ich feuere zuerst, und meine Rohre sind warm. Ringe, Doktrin, Waffen: Du wirst alles brauchen.
mission-15-tip-searching = Folge den Ringen. Jedes Schiff berührt eine Diagonale.
