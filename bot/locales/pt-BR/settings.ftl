language-name = Português

command-settings = Idioma, baralho, fuso horário, seu nome na mesa
argument-settings = Para mudar seu nome na mesa: nome Zé

settings-title = ⚙️ Suas configurações
settings-chat-title =
    ⚙️ Configurações { $chat ->
        [server] do servidor
       *[group] do grupo
    }
settings-chat-intro = Valem para a mesa que todos veem aqui, e só um admin pode mudá-las. Suas cartas seguem as suas configurações.
settings-name = Nome na mesa: { $name }
settings-name-keyword = nome
settings-board =
    A mesa que aparece no { $chat ->
        [server] servidor
       *[group] grupo
    } tem configurações próprias: um admin muda por lá, com /settings.
settings-which-language = Qual idioma?
settings-which-zone = Qual fuso horário?
settings-zone-how = Para outro, diga a cidade: /settings fuso Tóquio
settings-zone-keyword = fuso

setting-language = Idioma: { $language }
setting-language-automatic = Automático
setting-deck-italian = Baralho: italiano
setting-deck-french = Baralho: francês
setting-pictures-1 = Só texto: não
setting-pictures-0 = Só texto: sim
setting-confirm-1 = Confirmar: sim
setting-confirm-0 = Confirmar: não
setting-signs-1 = Sinais: visíveis
setting-signs-0 = Sinais: ocultos
setting-muted-1 = Recados: não
setting-muted-0 = Recados: sim
setting-hidden-1 = No ranking: não
setting-hidden-0 = No ranking: sim
setting-time-zone = Fuso: { $city }
setting-zone-automatic = Pelo idioma
setting-topic-any = Mesas: em qualquer tópico
setting-topic-here = Mesas: só neste tópico
setting-topic-another = Mesas: só em outro tópico

setting-about-language = No automático, uso o idioma do aplicativo.
setting-about-deck = Os naipes da Briscola.
setting-about-pictures = Sem imagens, para leitor de tela ou internet lenta.
setting-about-confirm = Um toque levanta a carta, o segundo joga.
setting-about-signs = Os do seu parceiro, na Briscola em duplas.
setting-about-muted = O que os outros mandam com /say.
setting-about-hidden = Se você aparece no ranking geral.
setting-about-time-zone = Para as datas e a virada do mês.

settings-button-mine = 👤 Minhas configurações
settings-button-chat =
    👥 Configurações { $chat ->
        [server] do servidor
       *[group] do grupo
    }
settings-button-reset-name = Voltar ao meu nome
settings-button-topic-1 = 📌 Mesas só aqui
settings-button-topic-0 = 📌 Mesas em todo lugar
settings-button-season = 🏆 Encerrar temporada

settings-go-private = { $name }, suas configurações estão na nossa conversa privada.
settings-name-set = Na mesa você agora é { $name }.
settings-name-too-long = Um nome pode ter até { $limit } caracteres.
settings-name-blank = Esse nome ficaria em branco. Escolha outro.
settings-name-computer = Esse nome parece de bot. Escolha outro.
settings-name-reserved = É assim que eu chamo quem saiu ou está oculto. Escolha outro nome.
settings-argument-wrong = Envie só /settings, ou /settings nome Zé para mudar seu nome na mesa. /settings nome traz o seu de volta.
settings-admins-only = Só um admin pode mudar as configurações daqui. Mande /settings para ver as suas.
settings-zone-set =
    { $whose ->
        [chat] O fuso daqui agora é
       *[me] Seu fuso agora é
    }: { $city }.
settings-zone-unknown = Não conheço esse fuso. Tente a capital mais próxima, ou um nome como America/Manaus.
tables-in-one-topic = Neste grupo as mesas só abrem no tópico que um admin separou para o jogo. Tente lá, ou jogue comigo no privado.
