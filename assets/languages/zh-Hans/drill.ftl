drill_headline = 特训 { $number }/{ $length }
drill_headline_over = 特训结束：{ $score }/{ $length } 分
drill_question = { $is_own ->
    [yes] 你曾在这里失误。找出更好的一步。
   *[no] 这里值得开火的格子不多。找出一个。
}
drill_begun = 特训，局面 { $number }/{ $length }。{ $question }
drill_terms = 不用提示走出好棋可得 1 分，输入“back”可回到你自己的对局。
drill_right = 正确：{ $cell } 的概率为 { $chance }%。
drill_right_volley = 正确：这轮齐射打得好。
drill_helped = 是步好棋，但用了辅助，不得分。
drill_close = 很接近，但不得分：{ $cell } 的概率为 { $chance }%，{ $best_cell } 为 { $best }%。
drill_wrong = 还不对：你{ lesson_mistake }。{ $cell } 的概率为 { $chance }%，{ $best_cell } 为 { $best }%。
drill_score = 已答 { $answered } 题，答对 { $score } 题。
drill_no_score = 不用提示走出好棋可得 1 分。
drill_ended = { $verdict ->
    [perfect] 你得了 { $score }/{ $length } 分：完美！
    [good] 你得了 { $score }/{ $length } 分：眼力不错。
   *[more] 你得了 { $score }/{ $length } 分：再练一组会更好。
}
drill_how_to_go_on = { $is_over ->
    [yes] 输入“drill”再练一组，输入“back”回到你自己的对局。
   *[no] 输入“drill”进入下一个局面。
}
drill_next = 下一个局面
drill_again = 再练一组
drill_stop = 结束特训
