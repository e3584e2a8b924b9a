says-raise =
    { $line ->
        [0] Truco, ladrão!
        [1] Quero ver agora!
       *[2] Tá com medo?
    }
says-run =
    { $line ->
        [0] Pode levar
        [1] Hoje não
       *[2] A próxima é minha
    }
says-accept =
    { $line ->
        [0] Cai dentro!
        [1] Desce!
       *[2] Pago pra ver!
    }
says-hand =
    { $line ->
        [0] Marca aí!
        [1] Aqui tem truqueiro
       *[2] Embaralha, marreco!
    }
says-haul =
    { $line ->
        [0] Vem pra cá!
        [1] Que generosidade
       *[2] Essa foi boa
    }
button-shout = Gritar
says-higher =
    { $line ->
        [0] Toma mais!
        [1] Sobe, marreco!
       *[2] Aguenta essa!
    }
says-cheer =
    { $line ->
        [0] Bora!
        [1] Hoje tem!
       *[2] Segura essa!
    }
says-dare =
    { $line ->
        [0] É facão!
        [1] Só tem garganta!
       *[2] Duvido!
    }
says-groan =
    { $line ->
        [0] Ai, doeu!
        [1] Foi sorte!
       *[2] Vai ter volta!
    }
