notice_not_stored = 此内容尚未保存，若在保存恢复正常前退出就会丢失。
notice_resumed = 继续对局：{ $game }。{ $state }
notice_resumed_lobby = 已回到尚未开始的联机对局。
notice_other_games = 你还有 { $games } 局未完成，输入“resume”可切换。
notice_file_problem = { $error }。该文件保持原样，未作改动。
notice_more_problems = 另有 { $files } 个文件也无法读取。
notice_cannot_save_or_send = { $error }。保存恢复正常前，对方不会再收到任何消息。
notice_cannot_save = { $error }。游戏照常进行，恢复正常后会自动保存。
notice_may_be_erased = 若长时间不来，此浏览器可能会清除你的对局。可用“设置”中的“备份”留一份副本。
notice_saving_again = 保存已恢复正常，所有内容都已保存。
notice_leaving_unsaved = { $error }。退出后，上次保存之后的改动将会丢失。
notice_all_saved = 已全部保存，位置：{ $place }
notice_keeps_nothing = 本次运行不保存任何内容，请用 --data-dir 指定保存位置。
notice_abandoned = 这场战斗记为中止，不计胜负。
notice_abandoned_unsaved = 这场战斗已中止，不计胜负。
notice_left_in_dock = 因放不下而留在船坞：{ $ships }。
notice_opponent = 你下一场战斗的对手是{ rank }。
notice_coaching_offered = 对方也允许后，即可使用提示和概率。
notice_coaching_on = 本局双方都可使用提示和概率。
notice_coaching_off = 本局双方都不能使用提示和概率。
notice_welcome = { $is_new ->
    [yes] 欢迎你，{ $name }。你的生涯从此开始。
   *[no] 欢迎回来，{ $name }。
}
notice_renamed = 你的名字已改为 { $name }。
notice_player_deleted = 已删除玩家{ $name }。
notice_rule_set_saved = 已保存规则{ $name }：{ $rules }。
notice_rule_set_unsaved = 规则{ $name }可在本次运行中使用。
notice_rule_set_deleted = 已删除规则{ $name }（{ $rules }）。
notice_rule_set_hidden = 规则{ $name }已隐藏。
notice_moved = 已移动{ ship }，现位于 { ship_place }。
notice_rotated = 已旋转{ ship }，现位于 { ship_place }。
notice_removed = 已把{ ship }收回船坞。
notice_placed_at_random = 已随机放置 { $ships } 艘军舰。
notice_cleared = 所有军舰都已收回船坞。
notice_undone = 已撤销上一次改动。
notice_no_ships = 还没有放置军舰。
notice_no_tags = 没有正在使用的标签。
notice_tags = 正在使用的标签：{ $tags }
notice_pattern_saved = { $replaces ->
    [yes] 已替换阵型{ $name }。
   *[no] 已保存阵型{ $name }。
}
notice_pattern_unsaved = 阵型{ $name }可在本次运行中使用。
notice_pattern_loaded = 已载入阵型{ $name }。
notice_pattern_deleted = 已删除阵型{ $name }。
notice_pattern_hidden = 阵型{ $name }已隐藏，但其文件暂时无法删除。
notice_studied = 上将会学习你的藏舰和搜索习惯，已研究过 { $games } 局。输入“set learning off”可关闭。
notice_tip = 诀窍：{ $tip }
notice_hosting = 已创建对局，规则：{ $rules }。
notice_calling = 正在呼叫房主。
notice_nearby_off = 局域网对局列表已关闭，请输入“set nearby on”或“join INVITATION”。
notice_relay_set = 中继已设为 { $relay }，用于新对局，以及原中继无响应的对局。
notice_replaced = 你的另一个游戏窗口接手了与 { $name } 的对局，这边将保持断开。输入“resume”可收回席位。
notice_sent_later = 等 { $name } 回来后就会发送。
notice_answered = { $accepts ->
    [yes] 你接受了。
   *[no] 你拒绝了。
}
notice_restarted = KDE 的玩家重开了游戏，那场战斗已中止。
notice_kept = 你的另一局已保留，输入“resume”可依次切换。
notice_meanwhile = { $due }。输入“resume”可依次切换未完成的对局。
notice_won_meanwhile = 你赢下了与 { $name } 的战斗，已记入历史记录。
notice_practice_ended = 这只是练习，不计成绩。输入“back”可回到你自己的对局。
notice_odds_hidden = 概率已隐藏。
notice_assisted = 本局记为有辅助，不计入最佳纪录。
notice_no_fresh_fleet = 没找到与这些炮击结果相符的新舰队，因此沿用原来那支。
notice_back_in_game = 已回到你自己的对局。
notice_back_in_review = 练习结束，已回到复盘。
notice_history_cleared = 已删除 { $games } 局。
notice_history_hidden = 历史记录已隐藏，但其中的 { $games } 局暂时无法删除。
notice_exported = 已把{ name_of_game }导出到 { $path }
notice_imported = 已打开 { $path } 以供查看。你自己的对局不受影响。
notice_backed_up = 已把全部数据（含已结束的 { $games } 局）备份到 { $path }
notice_set = 已把 { $setting } 设为 { $value }。

notice_new_game_of_two = 新对局：{ $game }。{ $name }，请别看屏幕。{ $state }
notice_new_game = 新对局：{ $game }。{ $state }
notice_layout_was_seen = 已摆好你上次的布局，但 { $name } 见过它。请移动军舰，或输入“random”。
notice_placed = { $left ->
    [0] 已放置{ ship_placed }。舰队就绪，可以开战。
   *[other] 已放置{ ship_placed }。还剩 { $left } 艘。
}
notice_no_ship_matches = 你没有符合条件的军舰。
notice_curtain = 幕布已落下。{ $other }，请别看屏幕。轮到 { $name } 布阵，请先输入“ready”。
notice_enemy_sealed = 敌方舰队已封存，无法再移动。
notice_fleet_ready = { $name } 的舰队已就绪。
notice_your_turn = 轮到你了。
notice_turn = 轮到 { $name }。
notice_rematch_offered = 你已邀请 { $name } 再来一局。
notice_no_handicap = 双方都没有优待。
notice_avatar = 你的头像是{ people_avatar }。
