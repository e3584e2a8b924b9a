button-review = 🔍 Análisis
button-review-number = 🔍 Análisis { $number }
review-title = 🔍 Análisis: { $table }
review-go-private = { $name }, tu análisis está en nuestro chat privado.
review-working = ⏳ Analizando la partida. Enseguida aparece aquí.
review-failed = No pude terminar el análisis.
review-button-retry = 🔁 Reintentar

review-in-play = Esa partida sigue en juego. El análisis muestra todas las cartas, así que hay que esperar al final.
review-not-yours = Solo quien jugó una partida puede analizarla. Las tuyas están en /history.
review-busy = Hay muchos análisis en cola. Prueba de nuevo en un minuto.
review-too-many = Son muchos análisis seguidos. El próximo, dentro de { $minutes } min.

review-percent = { $figure } %
review-place = Mano { $hand }, baza { $trick }
review-place-trick = Baza { $trick }
review-place-opening = Mano { $hand }, antes de la primera carta
review-chart-title = Tu probabilidad de ganar
review-chart-subtitle = Vista con todas las manos boca arriba
review-chart-hands = Mano
review-chart-tricks = Baza

review-cause-luck-good = Pesó más la suerte que el juego, y estuvo de tu lado.
review-cause-luck-bad = Pesó más la suerte que el juego, y te dio la espalda.
review-cause-play-good = Pesó más el juego que la suerte, y a tu favor.
review-cause-play-bad = Pesó más el juego que la suerte, y en tu contra.
review-cause-neither = Ni la suerte ni el juego inclinaron la partida.
review-luck-and-play = Empezaste con un { $start }. En puntos porcentuales, sumando toda la partida: las cartas { $luck }, las decisiones de todos { $play }.
review-no-mistakes = 👏 Ningún error: con lo que podías ver, ninguna decisión tuya fue claramente mala.
review-mistakes =
    { $count ->
        [1] Un error, y lo que te costó:
       *[other] { $count } errores, y lo que te costó cada uno:
    }
review-worst-mistakes = Los tres peores de tus { $count } errores, y lo que te costó cada uno:
review-button-mistake = Error { $rank }
review-button-hands = 🃏 Cartas boca arriba

review-mistake = Error { $rank }
review-question = Elegiste { $played }. ¿Encuentras algo mejor?
review-button-answer = 💡 Ver la solución
review-button-face-up = 🃏 Boca arriba
review-tried-best = ✅ { $tried }, ¡eso es!
review-tried-sound = ✅ { $tried } vale casi lo mismo que la mejor jugada.
review-tried-bad = ❌ { $tried } te dejaría con un { $chance }.
review-better = Lo mejor era { $better }, con un { $chance } de probabilidad de ganar.
review-played = Elegiste { $played }, con un { $chance }: te costó un { $cost }.
review-exact = Cálculo exacto, si nadie falla a partir de ahí.
review-estimated = Estimación a partir de lo que podías ver.

review-column-played = Jugó
review-column-held = En mano
review-button-hand = Mano { $hand }
review-button-next-hand = Otra mano ⏭
