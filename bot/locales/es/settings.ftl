language-name = Español

command-settings = Idioma, baraja, zona horaria, tu nombre en la mesa
argument-settings = Para cambiar tu nombre en la mesa: nombre Pepe

settings-title = ⚙️ Tus ajustes
settings-chat-title =
    ⚙️ Ajustes { $chat ->
        [server] del servidor
       *[group] del grupo
    }
settings-chat-intro = Cambian la mesa que todos ven aquí, y solo un admin puede tocarlos. Tus cartas siguen tus propios ajustes.
settings-name = Nombre en la mesa: { $name }
settings-name-keyword = nombre
settings-board =
    La mesa que se ve en el { $chat ->
        [server] servidor
       *[group] grupo
    } tiene sus propios ajustes: un admin los cambia allí con /settings.
settings-which-language = ¿Qué idioma?
settings-which-zone = ¿Qué zona horaria?
settings-zone-how = Para otra, di la ciudad: /settings zona Tokio
settings-zone-keyword = zona

setting-language = Idioma: { $language }
setting-language-automatic = Automático
setting-deck-italian = Baraja: italiana
setting-deck-french = Baraja: francesa
setting-pictures-1 = Solo texto: no
setting-pictures-0 = Solo texto: sí
setting-confirm-1 = Confirmar: sí
setting-confirm-0 = Confirmar: no
setting-signs-1 = Señas: visibles
setting-signs-0 = Señas: ocultas
setting-muted-1 = Charla: silenciada
setting-muted-0 = Charla: activa
setting-hidden-1 = En clasificación: no
setting-hidden-0 = En clasificación: sí
setting-time-zone = Hora: { $city }
setting-zone-automatic = Según el idioma
setting-topic-any = Mesas: en cualquier tema
setting-topic-here = Mesas: solo en este tema
setting-topic-another = Mesas: solo en otro tema

setting-about-language = En automático uso el de la aplicación.
setting-about-deck = Los palos de la Briscola.
setting-about-pictures = Sin imágenes, para lectores de pantalla y conexiones lentas.
setting-about-confirm = Un toque levanta la carta y el segundo la juega.
setting-about-signs = Las de tu compañero, en la Briscola por parejas.
setting-about-muted = Lo que otros envían con /say.
setting-about-hidden = Si apareces en la clasificación general.
setting-about-time-zone = Para las fechas y el cambio de mes.

settings-button-mine = 👤 Mis ajustes
settings-button-chat =
    👥 Ajustes { $chat ->
        [server] del servidor
       *[group] del grupo
    }
settings-button-reset-name = Volver a mi nombre
settings-button-topic-1 = 📌 Mesas solo aquí
settings-button-topic-0 = 📌 Mesas en todas partes
settings-button-season = 🏆 Cerrar temporada

settings-go-private = { $name }, tus ajustes están en nuestro chat privado.
settings-name-set = En la mesa ahora eres { $name }.
settings-name-too-long = Un nombre puede tener hasta { $limit } caracteres.
settings-name-blank = Ese nombre quedaría en blanco. Elige otro.
settings-name-computer = Ese nombre parece el de un bot. Elige otro.
settings-name-reserved = Así llamo a quien se fue o está oculto. Elige otro nombre.
settings-argument-wrong = Envía solo /settings, o /settings nombre Pepe para cambiar tu nombre en la mesa. /settings nombre te devuelve el tuyo.
settings-admins-only = Aquí solo un admin puede cambiar los ajustes. Envía /settings para ver los tuyos.
settings-zone-set =
    { $whose ->
        [chat] La zona horaria de aquí ahora es
       *[me] Tu zona horaria ahora es
    }: { $city }.
settings-zone-unknown = No conozco esa zona horaria. Prueba con la capital más cercana, o un nombre como America/Manaus.
tables-in-one-topic = En este grupo las mesas solo se abren en el tema que eligió un admin. Prueba allí, o juega conmigo en privado.
