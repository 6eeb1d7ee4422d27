dialog_new_game = 新对局
dialog_help = 玩法说明
dialog_settings = 设置
dialog_patterns = 阵型
dialog_players = 玩家
dialog_join = 加入对局
dialog_stats = 统计
dialog_seal = 公平对战
dialog_close = 关闭

dialog_unsaved_title = 不保存就退出？
dialog_unsaved_detail = 无法保存（{ $place }）：{ $cause }。上次保存之后的改动将会丢失。
dialog_unsaved_yes = 仍要退出

dialog_import = 导入对局
dialog_restore = 从备份恢复
dialog_export = 导出本局
dialog_back_up = 备份全部数据

dialog_games = 你的对局
dialog_surrender_title = 要投降吗？
dialog_surrender_yes = 立即投降
dialog_leave_title = 彻底离开本局？
dialog_leave_surrender = { $away ->
    [yes] 这将算作投降。你们下次连上时，对方会收到通知。
   *[no] 这将算作投降。
}
dialog_leave_harmless = 双方不计胜负。
dialog_leave_instead = 若想稍后回来，直接关闭窗口或另开一局即可。
dialog_leave_yes = 彻底离开
