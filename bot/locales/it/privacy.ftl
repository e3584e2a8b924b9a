command-privacy = Quali tuoi dati conservo
privacy-title = 🔒 Privacy
privacy-notice =
    Conservo nome, username, id dell'account, lingua e impostazioni, e le tue partite con mosse, punteggi e trofei, finché non li cancelli tu.
    Di ogni gruppo conservo id, impostazioni, classifiche e chi vuole gli avvisi dei nuovi tavoli, fino a { $days } giorni dopo che ne vengo rimosso.
    Di un torneo conservo iscritti e risultati fino a { $days } giorni dopo la fine; i titoli restano nelle tue statistiche.
    Un ospite del tavolo live ha un nome, una lingua e un lasciapassare nel browser, ed è cancellato dopo { $days } giorni di assenza.
    Nelle partite lente, ciò che dici al tavolo resta finché gli altri lo vedono. Non salvo altre conversazioni né vocali, e non ci sono pubblicità o tracciamento.
    Gli altri giocatori vedono nome, punteggi e statistiche. Da /settings puoi cambiare nome o uscire dalla classifica generale.
    Il database è in mano a chi gestisce questo bot.
privacy-erase = Cancella i miei dati
