says-raise =
    { $line ->
        [0] Come on, then!
        [1] Scared yet?
       *[2] Your move, friend
    }
says-run =
    { $line ->
        [0] Keep it
        [1] Not this time
       *[2] Next one is mine
    }
says-accept =
    { $line ->
        [0] Bring it on!
        [1] Let's see it
       *[2] You don't scare me
    }
says-hand =
    { $line ->
        [0] Write that down
        [1] Thank you kindly
       *[2] Deal again!
    }
says-haul =
    { $line ->
        [0] Come to me!
        [1] How generous
       *[2] Lovely, that one
    }
button-shout = Shout
says-higher =
    { $line ->
        [0] Up it goes!
        [1] More, then!
       *[2] Top that!
    }
says-cheer =
    { $line ->
        [0] Here we go!
        [1] Watch this!
       *[2] Come on!
    }
says-dare =
    { $line ->
        [0] All talk!
        [1] Pure bluff!
       *[2] Prove it!
    }
says-groan =
    { $line ->
        [0] Ouch!
        [1] Sheer luck!
       *[2] Just you wait
    }
