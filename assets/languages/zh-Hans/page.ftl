page_storage = 浏览器存储
page_stored_file = 浏览器存储中的 { $file }

page_storage_full = 存储空间已满
page_storage_full_or_failed = 存储空间已满，或磁盘出了故障
page_storage_blocked = 存储已被禁用
page_storage_silent = 存储没有响应
page_refused = 浏览器拒绝了请求
page_has_no_paths = 在浏览器中，请通过“游戏”菜单选择文件
page_needs_relay = 浏览器需要中继
page_cannot_connect = 浏览器无法建立这类连接

page_saved = 你的对局已保留，可以关闭此标签页了。
page_unsaved = 此浏览器无法保存你的对局。关闭此标签页后，未保存的内容将会丢失。
page_no_language = 无法获取该语言。请检查网络后重新选择。
page_play_on = 继续游戏
page_copy = 此浏览器不允许游戏复制内容。文字已选中，请自行复制。
page_paste = 此浏览器不允许游戏读取剪贴板。请粘贴到这里。
page_done = 完成
page_cancel = 取消
page_ok = 确定
