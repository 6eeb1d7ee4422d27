remark_greeting = { $rank ->
    [cadet] { $pick ->
        [0] Con cuidado, que estreno gorra.
        [1] ¿Este es el botón que dispara?
        [2] Ya me leí casi medio manual.
        [3] ¿La proa era lo de delante?
        [4] Mamá me hizo sándwiches. ¿Empezamos?
       *[5] Practiqué toda la noche, en la bañera.
    }
    [lieutenant] { $pick ->
        [0] Hagamos esto como es debido.
        [1] Botas lustradas, cañones cargados.
        [2] Cuando doy con un rastro, no lo suelto.
        [3] Página uno: localizar al enemigo.
        [4] Llegas dos minutos tarde. Empieza.
       *[5] Traigo el lápiz afilado. Y el ingenio.
    }
    [captain] { $pick ->
        [0] Qué gusto verte por estas aguas.
        [1] Treinta años de mar, y sigo sin prisa.
        [2] Rumbo firme, y buena caza.
        [3] El café está al fuego. Hay tiempo.
        [4] Buen viento y pelea limpia.
       *[5] Huele a lluvia, y a pólvora.
    }
    [commodore] { $pick ->
        [0] Detesto las sorpresas. Intenta una.
        [1] Tengo contados todos tus escondites.
        [2] La suerte es para quien no sabe sumar.
        [3] Mis tablas están listas. ¿Y las tuyas?
        [4] Cada casilla tiene su número.
       *[5] ¿Procedemos al cálculo?
    }
   *[admiral] { $pick ->
        [0] No me hagas esperar.
        [1] Muéstrame lo que has aprendido.
        [2] El mar no olvida. Yo tampoco.
        [3] Para esto me basta un ojo.
        [4] Puedes empezar.
       *[5] He hundido a mejores. Y a peores.
    }
}
remark_setback = { $rank ->
    [cadet] { $pick ->
        [0] ¿Podemos decir que era un ensayo?
        [1] Ay, no. Ese era prestado.
        [2] ¿Es normal que se hundan así?
        [3] ¡Ahí iban mis sándwiches!
        [4] Que no se entere la Teniente.
       *[5] Y yo que acababa de pintarlo.
    }
    [lieutenant] { $pick ->
        [0] Voy a necesitar otra hoja.
        [1] Esto quedará feo en mi informe.
        [2] Pura suerte. Así constará en acta.
        [3] Hay un formulario para esto. Por triplicado.
        [4] Eso no venía en las maniobras.
       *[5] Tomo nota, con desagrado.
    }
    [captain] { $pick ->
        [0] El mar da y el mar quita.
        [1] Era un buen barco. Sigamos.
        [2] Peores temporales he capeado.
        [3] Gorras fuera, tripulación. Y a trabajar.
        [4] Buen golpe, lo reconozco.
       *[5] Total, ya hacía agua.
    }
    [commodore] { $pick ->
        [0] Un resultado de lo más irregular.
        [1] Improbable, pero no imposible.
        [2] Lo tenía previsto. Más o menos.
        [3] ¡Mi monóculo! Y mi barco.
        [4] Entra en el margen de error.
       *[5] Y me llevo una. Al fondo.
    }
   *[admiral] { $pick ->
        [0] Así que sabes disparar.
        [1] Bien. Ahora sí es una batalla.
        [2] De modo que los informes eran ciertos.
        [3] Ya tienes mi atención.
        [4] No lo olvidaré.
       *[5] Buen golpe. No darás muchos más.
    }
}
remark_boast = { $rank ->
    [cadet] { $pick ->
        [0] ¡Así que para eso eran los cañones!
        [1] ¿Fui yo? ¡Fui yo!
        [2] ¡Perdón! Digo: ¡hurra!
        [3] ¿Alguien lo vio? ¿Nadie?
        [4] Esto va directo a mi diario.
       *[5] ¿Dan medalla por esto?
    }
    [lieutenant] { $pick ->
        [0] Archivado en la H, de hundido.
        [1] A pique, conforme al reglamento.
        [2] Uno más para mi informe.
        [3] Tal como en la figura doce.
        [4] Tachado de la lista.
       *[5] La disciplina rinde. Siempre lo digo.
    }
    [captain] { $pick ->
        [0] Esto merece una galleta.
        [1] Con buena red, cae el pez.
        [2] Despacio se llega a puerto.
        [3] Allá va. Cuidado con la ola.
        [4] Al que sabe esperar, todo le llega.
       *[5] Nada personal, grumete.
    }
    [commodore] { $pick ->
        [0] Exacto hasta el último decimal.
        [1] Tal como decían las cifras.
        [2] Réstese uno.
        [3] Como queríamos demostrar.
        [4] La probabilidad no miente.
       *[5] Una cuenta redonda.
    }
   *[admiral] { $pick ->
        [0] En el fondo caben más.
        [1] Cada proyectil tiene su destino.
        [2] Ese fue el primero.
        [3] Cuenta los que te quedan.
        [4] Habrá otros.
       *[5] ¿Creías que no miraría ahí?
    }
}
remark_adrift = { $rank ->
    [cadet] { $pick ->
        [0] ¿Podrías saludar, aunque sea un poquito?
        [1] Al mar le doy siempre, eso sí.
        [2] ¿De verdad trajiste barcos?
        [3] Los peces deben de odiarme.
        [4] A lo mejor tengo el mapa al revés.
       *[5] ¡Agua otra vez! Me encanta cómo salpica.
    }
    [lieutenant] { $pick ->
        [0] Quizá solicite más munición.
        [1] El método es correcto. Lo revisé dos veces.
        [2] Estoy descartando opciones. A conciencia.
        [3] El manual pide calma. Estoy calmadísima.
        [4] Otra columna de ceros.
       *[5] Alguien ha movido el mar.
    }
    [captain] { $pick ->
        [0] Aguas tranquilas, estas.
        [1] Hay días en que no pican.
        [2] Red vacía, red que no se rompe.
        [3] Sin prisa. Ya cambiará la marea.
        [4] Al menos hace buen día para fallar.
       *[5] Una vez busqué un mes entero. Buen mes aquel.
    }
    [commodore] { $pick ->
        [0] Repasaré mis operaciones.
        [1] Esta racha es de lo más improbable.
        [2] Cada fallo afina mis cifras.
        [3] El promedio tendrá la última palabra.
        [4] ¿Quién tocó mi regla de cálculo?
       *[5] En teoría, ya te di.
    }
   *[admiral] { $pick ->
        [0] Cada vez te queda menos sitio.
        [1] Te escondes bien. No durará.
        [2] El mar se encoge con cada disparo.
        [3] No estoy perdida. Estoy en camino.
        [4] Disfruta de la calma.
       *[5] He visto pasar tormentas más largas.
    }
}
remark_last_ship = { $rank ->
    [cadet] { $pick ->
        [0] Este no lo encuentres, por favor.
        [1] ¿Solo uno? ¡Si tenía un montón!
        [2] Que nadie se mueva.
        [3] ¿Es tarde para aprender a nadar?
        [4] Voy a ser valiente. En un rato.
       *[5] Ya no cabemos a bordo.
    }
    [lieutenant] { $pick ->
        [0] Mi informe se está complicando.
        [1] Un barco también es flota. Artículo nueve.
        [2] El manual dedica a esto un capítulo corto.
        [3] Pánico: solicitud denegada.
        [4] Pasar lista será rápido.
       *[5] Mantendremos la línea. Es una línea corta.
    }
    [captain] { $pick ->
        [0] Cierren escotillas. Viene temporal.
        [1] Un buen barco siempre me bastó.
        [2] Mientras algo flote, hay esperanza.
        [3] Con menos he vuelto a puerto.
        [4] Todos a cubierta, y salven la cafetera.
       *[5] Ahora veremos de qué madera está hecho.
    }
    [commodore] { $pick ->
        [0] Hay solución. Estoy casi seguro.
        [1] Uno sigue siendo mayor que cero.
        [2] Mis opciones son escasas, pero exactas.
        [3] El resto es uno.
        [4] Al menos esto simplifica las cuentas.
       *[5] No me agrada esta tendencia.
    }
   *[admiral] { $pick ->
        [0] Yo no arrío mi bandera.
        [1] Un barco. Ya he ganado con uno.
        [2] Ahora termina, si puedes.
        [3] Aquí se deciden las batallas.
        [4] No cantes victoria.
       *[5] El último siempre es el más difícil.
    }
}
remark_winning = { $rank ->
    [cadet] { $pick ->
        [0] ¡Sándwiches para todos!
        [1] ¿Gané? ¡Verás cuando lo cuente en casa!
        [2] Y eso que casi no abrí los ojos.
        [3] ¿Ya terminó? ¿Quién ganó? ¿Yo?
        [4] Me dejaste ganar, ¿verdad? ¡Gracias!
       *[5] Tengo que leerme el otro medio manual.
    }
    [lieutenant] { $pick ->
        [0] Una maniobra modelo. Rompan filas.
        [1] Confío en que el Capitán estuviera mirando.
        [2] Quien persevera, vence. Capítulo cuatro.
        [3] Firmado, sellado y ganado.
        [4] Puedo prestarte mi manual.
       *[5] Concluido, y antes del plazo.
    }
    [captain] { $pick ->
        [0] Todo lobo de mar se ha hundido alguna vez.
        [1] No es deshonra. Sube a tomar un café.
        [2] Más gana la paciencia que la pólvora.
        [3] Sécate, y vamos con otra.
        [4] Yo perdí mis doce primeras, ¿sabes?
       *[5] Hoy tuve el viento a favor.
    }
    [commodore] { $pick ->
        [0] La predicción era correcta.
        [1] La cuenta sale según lo previsto.
        [2] Revisa mis cálculos, si gustas.
        [3] Esta la voy a publicar.
        [4] Números, colega. Solo números.
       *[5] División exacta. Qué pulcritud.
    }
   *[admiral] { $pick ->
        [0] El mar sigue siendo mío, por ahora.
        [1] Estudia esta batalla. Y vuelve.
        [2] La próxima vez costará más vencerte.
        [3] Eso es todo.
        [4] Ahora ya sabes cómo se hace.
       *[5] Reflota tus barcos y vuelve a intentarlo.
    }
}
remark_losing = { $rank ->
    [cadet] { $pick ->
        [0] ¿Me firmas un autógrafo?
        [1] Qué divertido. ¿Jugamos otra?
        [2] ¡Bien jugado! La próxima tomo apuntes.
        [3] ¿Me enseñas cómo lo hiciste?
        [4] Al menos no se me mojó la gorra.
       *[5] ¡Segundo! Mi mejor puesto hasta hoy.
    }
    [lieutenant] { $pick ->
        [0] Se me partió el lápiz.
        [1] El manual no decía nada de ti.
        [2] Me toca volver a fregar cubiertas.
        [3] Tendré que redactar otro capítulo.
        [4] Bien hecho. Me duele hacerlo constar.
       *[5] Solicito repetir la maniobra.
    }
    [captain] { $pick ->
        [0] Ya llevas sal en las venas.
        [1] Buena pelea. Tienes madera.
        [2] Toma mi sable, y ojo con el filo.
        [3] Bien navegado. El café lo pago yo.
        [4] Esta la contaré durante años.
       *[5] Va siendo hora de dedicarme a la pesca.
    }
    [commodore] { $pick ->
        [0] Elegante. Irritantemente elegante.
        [1] Debo repasar mis cifras.
        [2] Un error de redondeo. Espléndido, eso sí.
        [3] La incógnita eras tú.
        [4] Me doy por refutado.
       *[5] Mis tablas piden una nueva edición.
    }
   *[admiral] { $pick ->
        [0] Otra. Y esta vez estaré preparada.
        [1] La flota queda en buenas manos.
        [2] Pocos lo han logrado. Mis respetos.
        [3] Lo vi bien claro, hasta con un solo ojo.
        [4] Quédate la bandera. Te la ganaste.
       *[5] Por fin, una velada a mi altura.
    }
}
remark_in_log = { rank.title }: «{ $words }»
