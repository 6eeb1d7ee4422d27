widget_back = 返回
widget_cancel = 取消
widget_goal = { $earned ->
    [yes] 已得星
   *[no] 未得星
}：{ $goal }
widget_goal_with_figure = { widget_goal }（{ $figure }）

widget_bars = { $title }。{ $pairs }
widget_bar_pair = { $name }：{ $first_name } { $first }，{ $second_name } { $second }
widget_line = { $title }，最终为 { $end }
widget_lines = { $title }，最终为 { $first } 和 { $second }

widget_clipboard = 剪贴板
widget_cut = 剪切
widget_copy = 复制
widget_paste = 粘贴
widget_more = 更多
widget_key = { $key ->
    [Ctrl] Ctrl
    [Enter] Enter
    [Comma] 逗号
    [Minus] 减号
    [Plus] 加号
   *[other] { $key }
}
