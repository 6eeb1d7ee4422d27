drill_headline = Drill { $number } von { $length }
drill_headline_over = Drill-Ende: { $score } von { $length }
drill_question = { $is_own ->
    [yes] Hier lagst du einmal falsch. Finde einen besseren Zug.
   *[no] Hier lohnen sich nur wenige Felder. Finde eines.
}
drill_begun = Drill, Stellung { $number } von { $length }. { $question }
drill_terms = Ein guter Zug ohne Tipp bringt einen Punkt, und "back" führt zu deiner Partie zurück.
drill_right = Richtig: { $cell } hatte { $chance } %.
drill_right_volley = Richtig: Das war eine gute Salve.
drill_helped = Ein guter Zug, doch mit Hilfe gibt es keinen Punkt.
drill_close = Knapp, aber kein Punkt: { $cell } hatte { $chance } %, { $best_cell } hatte { $best } %.
drill_wrong = Leider nein: Du hast { lesson_mistake }. { $cell } hatte { $chance } %, { $best_cell } hatte { $best } %.
drill_score = Bisher { $score } von { $answered } richtig.
drill_no_score = Ein guter Zug ohne Tipp bringt einen Punkt.
drill_ended = { $verdict ->
    [perfect] { $score } von { $length } richtig: ein perfekter Drill.
    [good] { $score } von { $length } richtig: gut erkannt.
   *[more] { $score } von { $length } richtig: Noch ein Drill hilft.
}
drill_how_to_go_on = { $is_over ->
    [yes] "drill" startet einen neuen, und "back" führt zu deiner Partie zurück.
   *[no] "drill" zeigt die nächste Stellung.
}
drill_next = Nächste Stellung
drill_again = Neuer Drill
drill_stop = Drill beenden
