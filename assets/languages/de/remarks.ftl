remark_greeting = { $rank ->
    [cadet] { $pick ->
        [0] Bitte sei nett. Das ist meine erste Mütze.
        [1] Ist das der Knopf zum Schießen?
        [2] Ich habe das Handbuch fast halb durch.
        [3] Wo ist bei dem Schiff eigentlich vorne?
        [4] Mama hat Stullen geschmiert. Wollen wir?
       *[5] Ich habe die ganze Nacht geübt. In der Wanne.
    }
    [lieutenant] { $pick ->
        [0] Bitte alles nach Vorschrift.
        [1] Stiefel geputzt, Rohre geladen.
        [2] Habe ich eine Spur, lasse ich nicht locker.
        [3] Seite eins: den Gegner orten.
        [4] Zwei Minuten zu spät. Fang an.
       *[5] Bleistift gespitzt. Ohren auch.
    }
    [captain] { $pick ->
        [0] Moin. Schön, dich auf See zu sehen.
        [1] Dreißig Jahre auf See und noch nie in Eile.
        [2] Kurs halten. Und gute Jagd.
        [3] Der Tee zieht noch. Wir haben Zeit.
        [4] Guter Wind und ein ehrlicher Kampf.
       *[5] Es riecht nach Regen. Und nach Pulver.
    }
    [commodore] { $pick ->
        [0] Ich mag keine Überraschungen. Nur zu.
        [1] Ich habe all deine Verstecke durchgezählt.
        [2] Glück braucht nur, wer nicht rechnen kann.
        [3] Meine Tabellen sind bereit. Deine auch?
        [4] Jedes Feld hat seine Zahl.
       *[5] Ich habe mit dir gerechnet.
    }
   *[admiral] { $pick ->
        [0] Lass mich nicht warten.
        [1] Zeig, was du gelernt hast.
        [2] Die See vergisst nichts. Ich auch nicht.
        [3] Hierfür reicht ein Auge.
        [4] Du darfst beginnen.
       *[5] Ich habe Bessere versenkt. Und Schlechtere.
    }
}
remark_setback = { $rank ->
    [cadet] { $pick ->
        [0] Zählt das noch als Probe?
        [1] Oje. Das war nur geliehen.
        [2] Sollen die so untergehen?
        [3] Da waren meine Stullen drauf!
        [4] Sagt das bloß nicht der Leutnantin.
       *[5] Das hatte ich gerade frisch gestrichen.
    }
    [lieutenant] { $pick ->
        [0] Ich brauche eine neue Seite.
        [1] Das macht sich schlecht im Bericht.
        [2] Ein Glückstreffer. So steht es im Protokoll.
        [3] Dafür gibt es ein Formular. Dreifach.
        [4] Das kam in der Übung nicht vor.
       *[5] Mit Missfallen zur Kenntnis genommen.
    }
    [captain] { $pick ->
        [0] Die See gibt, die See nimmt.
        [1] War ein gutes Schiff. Weitermachen.
        [2] Ich habe Schlimmeres abgewettert.
        [3] Mützen ab, Leute. Und dann an die Arbeit.
        [4] Sauber, das muss ich dir lassen.
       *[5] Ganz dicht war der Kahn ja nie.
    }
    [commodore] { $pick ->
        [0] Ein höchst irreguläres Ergebnis.
        [1] Unwahrscheinlich, aber nicht unmöglich.
        [2] Das war einkalkuliert. Ungefähr.
        [3] Mein Monokel! Und mein Schiff.
        [4] Das liegt noch in der Fehlertoleranz.
       *[5] Ein glatter Bruch. Leider im Rumpf.
    }
   *[admiral] { $pick ->
        [0] Du kannst also schießen.
        [1] Gut. Jetzt ist es ein Gefecht.
        [2] Die Berichte stimmten also.
        [3] Du hast meine Aufmerksamkeit.
        [4] Das merke ich mir.
       *[5] Ein guter Schlag. Oft gelingt dir das nicht.
    }
}
remark_boast = { $rank ->
    [cadet] { $pick ->
        [0] Dafür sind die Kanonen also da!
        [1] War ich das? Das war ich!
        [2] Entschuldigung! Ich meine: Hurra!
        [3] Hat das jemand gesehen? Irgendwer?
        [4] Das kommt in mein Tagebuch.
       *[5] Kriege ich dafür das Seepferdchen?
    }
    [lieutenant] { $pick ->
        [0] Abgeheftet unter V wie versenkt.
        [1] Vorschriftsmäßig gesunken.
        [2] Eins für meinen Bericht.
        [3] Genau wie in Abbildung zwölf.
        [4] Abgehakt.
       *[5] Drill zahlt sich aus. Sage ich ja immer.
    }
    [captain] { $pick ->
        [0] Darauf einen Zwieback.
        [1] Ein feines Netz fängt den Fisch.
        [2] Immer sachte, so geht das.
        [3] Da geht es hin. Achtung, Welle.
        [4] Abwarten und Tee trinken. Klappt immer.
       *[5] Nimm’s nicht krumm, ja?
    }
    [commodore] { $pick ->
        [0] Korrekt bis zur letzten Kommastelle.
        [1] Ganz wie berechnet.
        [2] Minus eins.
        [3] Was zu beweisen war.
        [4] Die Statistik lügt nicht.
       *[5] Eine hübsche kleine Rechnung.
    }
   *[admiral] { $pick ->
        [0] Im Meer ist noch Platz.
        [1] Jede Granate hat ihren Zweck.
        [2] Das war das erste.
        [3] Zähl, was dir bleibt.
        [4] Weitere werden folgen.
       *[5] Dachtest du, dort sehe ich nicht nach?
    }
}
remark_adrift = { $rank ->
    [cadet] { $pick ->
        [0] Könntest du mal kurz winken?
        [1] Das Meer treffe ich schon richtig gut.
        [2] Hast du wirklich Schiffe dabei?
        [3] Die Fische sind bestimmt sauer auf mich.
        [4] Vielleicht halte ich die Karte falsch rum.
       *[5] Wieder platsch! Ich mag das Platschen.
    }
    [lieutenant] { $pick ->
        [0] Ich werde Granaten beantragen müssen.
        [1] Das Verfahren stimmt. Zweimal geprüft.
        [2] Ich schließe aus. Und zwar gründlich.
        [3] Ruhe bewahren, heißt es. Ich bin ruhig.
        [4] Wieder eine Spalte voller Nullen.
       *[5] Jemand hat das Meer verlegt.
    }
    [captain] { $pick ->
        [0] Ruhiges Wasser hier.
        [1] An manchen Tagen beißt eben nichts.
        [2] Ein leeres Netz reißt wenigstens nicht.
        [3] Keine Eile. Nach Ebbe kommt Flut.
        [4] Immerhin bestes Wetter zum Vorbeischießen.
       *[5] Einmal suchte ich einen Monat. War schön.
    }
    [commodore] { $pick ->
        [0] Ich prüfe meinen Rechenweg.
        [1] Diese Serie ist höchst unwahrscheinlich.
        [2] Jeder Fehlschuss verbessert meine Daten.
        [3] Der Mittelwert hat das letzte Wort.
        [4] Wer war an meinem Rechenschieber?
       *[5] Theoretisch habe ich längst getroffen.
    }
   *[admiral] { $pick ->
        [0] Es wird eng für dich.
        [1] Du versteckst dich gut. Noch.
        [2] Mit jedem Schuss schrumpft das Meer.
        [3] Ich irre nicht. Ich bin unterwegs.
        [4] Genieß die Stille.
       *[5] Ich habe längere Stürme ausgesessen.
    }
}
remark_last_ship = { $rank ->
    [cadet] { $pick ->
        [0] Das hier bitte nicht finden.
        [1] Nur noch eins? Eben hatte ich ganz viele!
        [2] Alle mal ganz stillhalten.
        [3] Ist es zu spät für einen Schwimmkurs?
        [4] Ich bin tapfer. Ab gleich.
       *[5] Langsam wird es voll an Bord.
    }
    [lieutenant] { $pick ->
        [0] Mein Bericht wird schwierig.
        [1] Ein Schiff gilt als Flotte. Paragraf neun.
        [2] Dazu gibt es ein kurzes Kapitel.
        [3] Panik ist nicht genehmigt.
        [4] Der Appell wird nicht lange dauern.
       *[5] Wir halten die Linie. Sie ist kurz.
    }
    [captain] { $pick ->
        [0] Luken dicht. Da kommt Schietwetter.
        [1] Mehr als ein gutes Schiff brauchte ich nie.
        [2] Schluss ist erst beim letzten Glasen.
        [3] Ich bin schon mit weniger heimgekommen.
        [4] Alle an Deck, und bringt den Teekessel mit.
       *[5] Jetzt zeigt sich, was der Kahn taugt.
    }
    [commodore] { $pick ->
        [0] Es gibt eine Lösung. Fast sicher.
        [1] Eins ist immer noch größer als null.
        [2] Meine Chancen sind klein, aber exakt.
        [3] Bleibt Rest eins.
        [4] Das vereinfacht immerhin die Rechnung.
       *[5] Dieser Trend missfällt mir.
    }
   *[admiral] { $pick ->
        [0] Ich streiche nicht die Flagge.
        [1] Ein Schiff. Das hat mir schon einmal genügt.
        [2] Nun bring es zu Ende, wenn du kannst.
        [3] Hier entscheiden sich Gefechte.
        [4] Freu dich nicht zu früh.
       *[5] Das letzte ist immer das schwerste.
    }
}
remark_winning = { $rank ->
    [cadet] { $pick ->
        [0] Stullen für alle!
        [1] Gewonnen? Das schreibe ich nach Hause!
        [2] Dabei hatte ich meistens die Augen zu.
        [3] Ist es vorbei? Wer hat gewonnen? Ich?
        [4] Du hast mich gewinnen lassen, oder? Danke!
       *[5] Jetzt lese ich das Handbuch zu Ende.
    }
    [lieutenant] { $pick ->
        [0] Eine Übung wie im Lehrbuch. Wegtreten.
        [1] Der Kapitän hat hoffentlich zugesehen.
        [2] Ausdauer zahlt sich aus. Kapitel vier.
        [3] Gezeichnet, gestempelt, gewonnen.
        [4] Du darfst dir mein Handbuch leihen.
       *[5] Erledigt, und das vor der Frist.
    }
    [captain] { $pick ->
        [0] Wir sind alle schon mal abgesoffen.
        [1] Keine Schande. Komm auf einen Tee an Bord.
        [2] Geduld gewinnt öfter als Pulver.
        [3] Trockne dich ab, dann geht’s von vorn los.
        [4] Mein erstes Dutzend habe ich auch verloren.
       *[5] Der Wind stand heute gut für mich.
    }
    [commodore] { $pick ->
        [0] Die Prognose traf zu.
        [1] Die Rechnung geht auf.
        [2] Rechne gern nach.
        [3] Das werde ich veröffentlichen.
        [4] Zahlen, weißt du. Nichts als Zahlen.
       *[5] Ohne Rest. Wie erfreulich.
    }
   *[admiral] { $pick ->
        [0] Die See bleibt noch eine Weile mein.
        [1] Studiere diese Partie. Dann komm wieder.
        [2] Nächstes Mal machst du es mir schwerer.
        [3] Das wäre alles.
        [4] Jetzt weißt du, wie es geht.
       *[5] Heb deine Flotte und versuch es erneut.
    }
}
remark_losing = { $rank ->
    [cadet] { $pick ->
        [0] Kriege ich ein Autogramm?
        [1] Das war lustig. Noch mal?
        [2] Toll! Nächstes Mal schreibe ich mit.
        [3] Zeigst du mir, wie das geht?
        [4] Wenigstens ist die Mütze trocken geblieben.
       *[5] Zweiter Platz! So gut war ich noch nie.
    }
    [lieutenant] { $pick ->
        [0] Mein Bleistift ist abgebrochen.
        [1] Von dir stand nichts im Handbuch.
        [2] Für mich heißt es wieder Deck schrubben.
        [3] Ich werde ein neues Kapitel schreiben.
        [4] Gut gemacht. Ich notiere es ungern.
       *[5] Ich beantrage eine zweite Übung.
    }
    [captain] { $pick ->
        [0] Du bist mit allen Wassern gewaschen.
        [1] Ehrlich gekämpft. Aus dir wird was.
        [2] Nimm meinen Säbel. Vorsicht, scharf.
        [3] Gut gesegelt. Der Tee geht auf mich.
        [4] Davon erzähle ich noch in Jahren.
       *[5] Zeit, dass ich angeln gehe.
    }
    [commodore] { $pick ->
        [0] Elegant. Ärgerlich elegant.
        [1] Ich muss meine Zahlen durchgehen.
        [2] Ein Rundungsfehler. Ein prächtiger.
        [3] Eine Rechnung mit einer Unbekannten: dir.
        [4] Damit habe ich nicht gerechnet.
       *[5] Meine Tabellen brauchen eine Neuauflage.
    }
   *[admiral] { $pick ->
        [0] Noch einmal. Dann bin ich bereit.
        [1] Die Flotte ist in guten Händen.
        [2] Das schaffen wenige. Ich salutiere.
        [3] Das sah ich deutlich, auch mit einem Auge.
        [4] Behalte die Flagge. Du hast sie verdient.
       *[5] Endlich ein würdiger Abend.
    }
}
remark_in_log = { rank.title }: „{ $words }“
