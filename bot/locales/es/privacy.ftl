command-privacy = Qué datos tuyos guardo
privacy-title = 🔒 Privacidad
privacy-notice =
    Guardo tu nombre, usuario, id de cuenta, idioma y ajustes, y tus partidas con sus jugadas, puntuación y logros, hasta que los borres.
    De cada grupo guardo el id, los ajustes, las clasificaciones y quién quiere aviso de mesas nuevas, hasta { $days } días después de que me saquen.
    De un torneo guardo inscritos y resultados hasta { $days } días después del final; los títulos quedan en tus estadísticas.
    Un invitado de la mesa en vivo tiene nombre, idioma y un pase en su navegador, y se borra tras { $days } días sin venir.
    En una partida lenta, lo que dices en la mesa se guarda hasta que los demás lo ven. No guardo otras conversaciones ni audios, y no hay publicidad ni rastreo.
    Los demás jugadores ven tu nombre, puntuación y estadísticas. En /settings puedes cambiar de nombre o salir de la clasificación general.
    La base de datos la tiene quien administra este bot.
privacy-erase = Borrar mis datos
