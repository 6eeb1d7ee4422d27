# It follows "em", so it has no article to contract. The causes name the storage instead.
page_storage = seu navegador
page_stored_file = { $file } (no seu navegador)

page_storage_full = o armazenamento está cheio
page_storage_full_or_failed = o armazenamento está cheio ou o disco falhou
page_storage_blocked = o armazenamento está bloqueado
page_storage_silent = o armazenamento não responde
page_refused = o navegador recusou
page_has_no_paths = no navegador, escolha o arquivo pelo menu Jogo
page_needs_relay = o navegador precisa de um relay
page_cannot_connect = o navegador não faz esse tipo de conexão

page_saved = Sua partida está guardada. Pode fechar esta aba.
page_unsaved = Este navegador não consegue salvar sua partida. Se fechar a aba, o que não foi salvo será perdido.
page_no_language = Não foi possível baixar esse idioma. Confira a conexão e escolha-o de novo.
page_play_on = Continuar
page_copy = Este navegador não deixa o jogo copiar. O texto está selecionado para você copiar.
page_paste = Este navegador não deixa o jogo ler o que você copiou. Cole aqui.
page_done = Pronto
page_cancel = Cancelar
page_ok = OK
