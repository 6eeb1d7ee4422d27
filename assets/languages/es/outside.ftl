entry-name = Batalla naval
entry-comment = Hunde la flota de la máquina antes de que hunda la tuya
entry-keywords = barcos;barquitos;flota;hundir;naval;mar;batalla;salva;battleship;

loader-title = Batalla naval
loader-loading = Cargando…
loader-no-webgl = Este juego necesita WebGL, y este navegador no lo tiene o lo tiene desactivado. Activa la aceleración gráfica en sus ajustes o prueba con otro navegador.
loader-failed = El juego no pudo cargarse o se detuvo. Continuará desde tu última jugada guardada.
loader-reload = Recargar la página
