# In the locative, as it follows "w".
page_storage = pamięci tej przeglądarki
page_stored_file = { $file } w pamięci tej przeglądarki

page_storage_full = pamięć jest pełna
page_storage_full_or_failed = pamięć jest pełna lub zawiódł dysk
page_storage_blocked = pamięć jest zablokowana
page_storage_silent = pamięć nie odpowiada
page_refused = przeglądarka odmówiła
page_has_no_paths = w przeglądarce wybierz plik przez menu Gra
page_needs_relay = przeglądarka wymaga przekaźnika
page_cannot_connect = przeglądarka nie obsługuje takich połączeń

page_saved = Twoja gra jest zapisana. Możesz zamknąć tę kartę.
page_unsaved = Ta przeglądarka nie może zapisać gry. Jeśli zamkniesz kartę, niezapisane zmiany przepadną.
page_no_language = Nie udało się pobrać tego języka. Sprawdź połączenie i wybierz go ponownie.
page_play_on = Graj dalej
page_copy = Ta przeglądarka nie pozwala grze kopiować. Tekst jest zaznaczony, skopiuj go ręcznie.
page_paste = Ta przeglądarka nie pozwala grze czytać schowka. Wklej tekst tutaj.
page_done = Gotowe
page_cancel = Anuluj
page_ok = OK
