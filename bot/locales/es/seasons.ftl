season-ask = 🏆 ¿Cerrar la temporada { $number }?
season-ask-what = Anuncio a los campeones, guardo la tabla y aquí se empieza de cero. La clasificación general y las mensuales no cambian. No se puede deshacer.
button-season-yes = Sí, cerrarla
season-closed = 🏆 ¡Terminó la temporada { $number }!
season-champion =
    🥇 { $count ->
        [one] Título de { $game }
       *[other] Título compartido de { $game }
    }: { $names }
season-champion-pair =
    🥇 { $count ->
        [one] Pareja campeona de { $game }
       *[other] Parejas campeonas de { $game }
    }: { $names }
season-no-champion = Esta vez no hay título.
season-title-takes = El título exige el primer puesto, con al menos { $matches } partidas y una victoria.
season-next = Ya empezó la siguiente. La tabla final queda en /leaderboard.
season-empty = En esta temporada aún no ha puntuado ninguna partida: no hay nada que cerrar.
season-closed-already = Esa temporada ya está cerrada. Su tabla está en /leaderboard.
