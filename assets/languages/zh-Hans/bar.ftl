bar_window = 海战棋
bar_window_your_turn = 轮到你了 – 海战棋
bar_window_admit = 有人请求加入 – 海战棋
bar_window_rematch = 再来一局？– 海战棋

bar_name = 海战棋
bar_home = 首页
bar_game = 游戏
bar_view = 视图
bar_help = 帮助

bar_not_saved = 未保存！
bar_resume = 切换
bar_size = { $rows }×{ $columns }
bar_minutes = { $minutes } 分钟
bar_sealed = 舰队已封存
bar_seal_checked = 封印已核验
bar_cheated = 对方作弊
bar_not_revealed = 未公开
