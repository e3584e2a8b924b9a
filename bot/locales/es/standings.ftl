command-leaderboard = Los mejores jugadores, de aquí y en general
argument-leaderboard = Qué juego
command-stats = Tus estadísticas, o las de otro jugador
argument-stats = El nombre o el @usuario de un jugador
command-achievements = Los logros que tienes y los que te faltan
command-history = Tus últimas partidas, para analizarlas o exportarlas
command-forgetme = Borrar tu nombre y tus resultados

former-player = Exjugador
hidden-player = un jugador oculto
not-rated = no puntúa
page-of = página { $page } de { $pages }
provisional-note =
    { "*" } Provisional: menos de { $matches ->
        [one] { $matches } partida
       *[other] { $matches } partidas
    }.
button-first-page = ⏮ Inicio
button-previous-page = ◀ Anterior
button-next-page = Siguiente ▶

ratings-line = 📈 Puntuación: { $ratings }
ratings-provisional = 📈 Puntuación (provisional): { $ratings }
rating-first = { $name } empieza con { $rating }
history-first-rating = primera puntuación: { $rating }
ratings-capped = Contra el nivel Fácil solo se llega a { $rating } pts.

leaderboard-title =
    🏅 Clasificación { $scope ->
        [chat] del grupo
       *[all] general
    }: { $period }
period-ever = histórica
period-month = este mes
period-last = el mes pasado
period-season = temporada { $number }
period-closed = temporada { $number }, cerrada el { $day }
leaderboard-of-people = Solo partidas sin bots en la mesa
leaderboard-of-pairs = Parejas fijas, cada una con su puntuación
leaderboard-pair = { $first } y { $second }
leaderboard-empty = Ninguna partida ha puntuado en esta clasificación.
leaderboard-row =
    { $place } { $name } · { $rating } · { $wins ->
        [one] { $wins } ganada
       *[other] { $wins } ganadas
    } de { $matches }
leaderboard-you-are-hidden = No apareces en esta clasificación. Puedes cambiarlo en /settings.
button-my-place = Mi puesto
button-leaderboard-chat = Del grupo
button-leaderboard-all = General
button-leaderboard-month = Este mes
button-leaderboard-ever = Histórica
button-leaderboard-last = Mes pasado
button-leaderboard-this-season = Esta temporada
button-leaderboard-season = Temporada { $number }
button-leaderboard-everyone = Todas las partidas
button-leaderboard-people = Sin bots
button-leaderboard-pairs = Parejas

stats-title = 📊 { $name }: { $game }
stats-none = { $name } aún no tiene partidas que puntúen. Abre una mesa con /truco o /briscola.
stats-unknown = No conozco a nadie con ese nombre que tenga partidas que puntúen. Escríbelo como sale en la clasificación, o usa su @usuario.
stats-hidden = Las estadísticas de ese jugador no se muestran aquí.
stats-which = Hay varios jugadores con ese nombre. ¿Cuál buscas?
stats-rating = { $rating } pts
stats-provisional = provisional
stats-rank = n.º { $rank } de { $people } en la general
stats-matches =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
stats-wins =
    { $count ->
        [one] { $count } ganada
       *[other] { $count } ganadas
    }
stats-draws =
    { $count ->
        [one] { $count } empatada
       *[other] { $count } empatadas
    }
stats-losses =
    { $count ->
        [one] { $count } perdida
       *[other] { $count } perdidas
    }
stats-streaks = Victorias seguidas: { $now } (récord: { $best })
stats-head-to-head = ⚔️ Cara a cara: { $asker } { $won }–{ $lost } { $name }
stats-together = 🤝 En pareja con { $asker }: ganaron { $won } de { $played }
stats-against =
    { $opponents ->
        [easy] Contra Fácil
        [normal] Contra Normal
        [hard] Contra Difícil
       *[people] Contra personas
    }: { $won ->
        [one] { $won } ganada
       *[other] { $won } ganadas
    } de { $played }
stats-partner =
    Mejor pareja: { $name }, { $won ->
        [one] { $won } ganada
       *[other] { $won } ganadas
    } de { $played }
stats-partner-by-hands =
    Mejor compañero: { $name }, { $won ->
        [one] { $won } mano ganada
       *[other] { $won } manos ganadas
    } de { $played }
chart-span =
    { $count ->
        [one] La puntuación en { $count } partida
       *[other] La puntuación en { $count } partidas
    }

history-title = 🗂 Tus partidas
history-empty = Aún no has terminado ninguna partida. Abre una mesa con /truco o /briscola.
history-go-private = { $name }, tus partidas están en nuestro chat privado.
history-outcome =
    { $outcome ->
        [win] ✅ Ganada
        [draw] ➖ Empatada
        [loss] ❌ Perdida
        [left] ❌ Abandonada
       *[void] ⏹ Sin terminar
    }
history-place = Puesto { $place } de { $players }
history-total = total { $total }
history-with = con { $names }
history-against = contra { $names }
history-computers =
    { $count ->
        [one] 🤖 { $level }
       *[other] { $count } × 🤖 { $level }
    }
history-level =
    { $level ->
        [easy] Fácil
        [hard] Difícil
       *[normal] Normal
    }
button-export = Exportar { $number }
export-caption = 📄 { $game }, partida { $code }: todas las cartas y todas las jugadas.
export-in-play = Esa partida sigue en juego. El archivo muestra todas las cartas, así que hay que esperar al final.
export-not-yours = Solo quien jugó una partida puede exportarla. Las tuyas están en /history.

forget-title = ¿Borro todo lo tuyo?
forget-what = Se borrarán tu nombre, el id de tu cuenta, tus ajustes, puntuación, estadísticas, logros e historial. No se puede deshacer.
forget-others = Los demás conservan sus partidas contigo, donde saldrás como «{ former-player }». Los mensajes ya enviados se quedan en sus chats.
forget-tables =
    { $count ->
        [one] También dejarás la mesa en la que estás.
       *[other] También dejarás las { $count } mesas en las que estás.
    }
forget-go-private = { $name }, confírmalo en nuestro chat privado.
forget-done = Listo: he borrado tus datos. Con el próximo comando o botón empiezas de cero.
forget-kept = No se ha borrado nada.
forget-outdated = Esa pregunta ha caducado, así que no se ha borrado nada. Envía /forgetme otra vez.
button-forget-yes = Sí, borrar todo
button-forget-no = No, conservar todo
