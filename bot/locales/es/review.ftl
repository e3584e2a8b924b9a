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

review-place = Mano { $hand }, baza { $trick }
review-place-trick = Baza { $trick }
review-place-opening = Mano { $hand }, antes de la primera carta
review-chart-title = Tu probabilidad de ganar
review-chart-subtitle = Vista con todas las manos boca arriba
review-chart-hands = Mano
review-chart-tricks = Baza

review-no-mistakes = 👏 Ningún error: con lo que podías ver, ninguna decisión tuya fue claramente mala.
review-button-hands = 🃏 Cartas boca arriba

review-question = Elegiste { $played }. ¿Encuentras algo mejor?
review-button-answer = 💡 Ver la solución
review-button-face-up = 🃏 Boca arriba
review-tried-best = ✅ { $tried }, ¡eso es!
review-tried-sound = ✅ { $tried } vale casi lo mismo que la mejor jugada.

review-column-played = Jugó
review-column-held = En mano
review-button-hand = Mano { $hand }
review-button-next-hand = Otra mano ⏭

review-turned = { $place }: aquí se decidió la partida.
review-mattered-most = { $place }: esto fue lo que más pesó.
review-bluff-worked =
    { $who ->
        [you] 🎭 Subiste sin nada mejor que { $card }: un farol, y funcionó.
       *[single] 🎭 { $names } subió sin nada mejor que { $card }: un farol, y funcionó.
    }
review-bluff-failed =
    { $who ->
        [you] 🎭 Subiste sin nada mejor que { $card }: un farol, y nadie se fue.
       *[single] 🎭 { $names } subió sin nada mejor que { $card }: un farol, y nadie se fue.
    }
review-luck-great = 🍀 Te tocaron muy buenas cartas.
review-luck-good = 🍀 Las cartas te ayudaron un poco.
review-luck-even = ⚖️ La suerte estuvo repartida: contó el juego.
review-luck-bad = 🌧 Las cartas no te ayudaron mucho.
review-luck-awful = 🌧 Tuviste muy mala suerte con las cartas.
review-luck-overcome = 💪 Las cartas no ayudaron, y ganaste igual.
review-luck-wasted = 🍀 Las cartas estaban de tu lado: esta se podía ganar.
review-lessons = Para la próxima
review-more-mistakes =
    { $count ->
        [1] Hay otra marcada con 💡 en las cartas boca arriba.
       *[other] Hay { $count } más marcadas con 💡 en las cartas boca arriba.
    }
review-button-lesson = Lección { $rank }
review-lesson = Lección { $rank }
review-tried-bad = ❌ { $tried } tampoco es.
review-better = Elegiste { $played }. Mejor: { $better }
review-button-chart = 📈 Altibajos
review-chart-won = Ganada
review-chart-lost = Perdida
review-chart-legend = Cuanto más alta la línea, más cerca estabas de ganar.
review-chart-marks = Los números son tus lecciones.
review-column-dealt = Recibió
