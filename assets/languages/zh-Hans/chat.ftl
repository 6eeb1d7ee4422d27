chat_box = 说点什么
chat_send = 发送
chat_close = 关闭聊天
chat_empty = 还没人说话。祝 { $name } 好运吧。
chat_muted = 已屏蔽 { $name } 的发言。
chat_unread = { $lines } 条未读
