hold-cut-off = 📡 Al momento non riesco a raggiungere { $name }: il suo tempo è fermo.
hold-stranded = 📡 Non riesco a raggiungere { $name }. Potete aspettare o annullare la partita senza penalità.
button-call-off = Annulla la partita
call-off-refused = La partita può continuare, quindi non si può annullare.
