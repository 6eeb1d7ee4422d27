remark_greeting = { $rank ->
    [cadet] { $pick ->
        [0] Doucement, hein. C’est mon premier bonnet.
        [1] C’est ce bouton-là, pour tirer ?
        [2] J’ai lu presque la moitié du manuel.
        [3] L’avant du bateau, c’est de quel côté ?
        [4] Maman a fait des sandwichs. On y va ?
       *[5] J’ai révisé toute la nuit, dans mon bain.
    }
    [lieutenant] { $pick ->
        [0] Faisons cela dans les règles, je vous prie.
        [1] Bottes cirées, canons chargés.
        [2] Quand je tiens une piste, je ne lâche pas.
        [3] Page un : localiser l’ennemi.
        [4] Deux minutes de retard. Commençons.
       *[5] Mon crayon est affûté. Moi aussi.
    }
    [captain] { $pick ->
        [0] Content de vous voir sur l’eau.
        [1] Trente ans de mer, et jamais pressé.
        [2] Gardez le cap. Bonne chasse.
        [3] Le café chauffe. On a le temps.
        [4] Bon vent, et franc jeu.
       *[5] Ça sent la pluie, et la poudre.
    }
    [commodore] { $pick ->
        [0] Je déteste les surprises. Essayez donc.
        [1] J’ai dénombré toutes vos cachettes.
        [2] La chance, c’est pour qui compte mal.
        [3] Mes tables sont prêtes. Et les vôtres ?
        [4] Chaque case a son chiffre.
       *[5] Si nous passions au calcul ?
    }
   *[admiral] { $pick ->
        [0] Ne me faites pas attendre.
        [1] Montrez-moi ce que vous avez appris.
        [2] La mer n’oublie rien. Moi non plus.
        [3] Un œil me suffira.
        [4] Vous pouvez commencer.
       *[5] J’en ai coulé de meilleurs. Et de pires.
    }
}
remark_setback = { $rank ->
    [cadet] { $pick ->
        [0] On dit que c’était pour du beurre ?
        [1] Aïe. On me l’avait prêté, celui-là.
        [2] C’est normal qu’il descende comme ça ?
        [3] Mes sandwichs étaient à bord !
        [4] Pas un mot à la Lieutenante.
       *[5] Je venais de finir de le peindre.
    }
    [lieutenant] { $pick ->
        [0] Il va me falloir une nouvelle page.
        [1] Cela fera tache dans mon rapport.
        [2] Coup de chance. Je le consigne comme tel.
        [3] Il y a un formulaire pour cela. Trois, même.
        [4] Ce n’était pas au programme.
       *[5] C’est noté, à contrecœur.
    }
    [captain] { $pick ->
        [0] La mer donne, la mer reprend.
        [1] C’était un bon bateau. On continue.
        [2] J’ai essuyé pire.
        [3] Chapeau bas, les gars. Et au travail.
        [4] Du travail propre, je l’admets.
       *[5] Il a toujours un peu pris l’eau.
    }
    [commodore] { $pick ->
        [0] Voilà un résultat fort irrégulier.
        [1] Improbable, mais pas impossible.
        [2] Je l’avais prévu. À peu près.
        [3] Mon monocle ! Et mon navire.
        [4] Cela reste dans la marge d’erreur.
       *[5] Je pose un, et je ne retiens rien.
    }
   *[admiral] { $pick ->
        [0] Vous savez donc tirer.
        [1] Bien. Voilà enfin une bataille.
        [2] Les rapports disaient donc vrai.
        [3] Vous commencez à m’intéresser.
        [4] Je m’en souviendrai.
       *[5] Joli coup. Il y en aura peu d’autres.
    }
}
remark_boast = { $rank ->
    [cadet] { $pick ->
        [0] Alors c’est à ça que servent les canons !
        [1] C’est moi, ça ? C’est moi !
        [2] Pardon ! Je veux dire : hourra !
        [3] Quelqu’un a vu ça ? Personne ?
        [4] Ça, ça va dans mon journal intime.
       *[5] J’ai droit à un bon point ?
    }
    [lieutenant] { $pick ->
        [0] Classé à la lettre C, comme coulé.
        [1] Coulé, conformément au règlement.
        [2] Un de plus pour mon rapport.
        [3] Exactement comme sur la figure douze.
        [4] Rayé de la liste.
       *[5] L’exercice paie. Je ne cesse de le dire.
    }
    [captain] { $pick ->
        [0] Ça mérite un petit biscuit.
        [1] À bon filet, bonne pêche.
        [2] Lentement, mais sûrement.
        [3] Le voilà parti. Gare à la houle.
        [4] Tout vient à point à qui sait attendre.
       *[5] Sans rancune, hein.
    }
    [commodore] { $pick ->
        [0] Exact à la dernière décimale.
        [1] Les chiffres l’avaient dit.
        [2] Retranchez un.
        [3] Ce qu’il fallait démontrer.
        [4] Les probabilités ne mentent pas.
       *[5] Une jolie petite opération.
    }
   *[admiral] { $pick ->
        [0] Il reste de la place au fond.
        [1] Chaque obus a sa raison d’être.
        [2] Et d’un.
        [3] Comptez ce qu’il vous reste.
        [4] D’autres suivront.
       *[5] Vous pensiez que je n’irais pas voir là ?
    }
}
remark_adrift = { $rank ->
    [cadet] { $pick ->
        [0] Vous pourriez faire un petit coucou ?
        [1] La mer, je ne la rate jamais.
        [2] Vous avez bien apporté des bateaux ?
        [3] Les poissons doivent m’en vouloir.
        [4] La carte est peut-être à l’envers.
       *[5] Encore plouf ! J’aime bien les ploufs.
    }
    [lieutenant] { $pick ->
        [0] Je vais devoir commander des obus.
        [1] La procédure est bonne. J’ai revérifié.
        [2] Je procède par élimination. À fond.
        [3] Le manuel dit : du calme. Je suis calme.
        [4] Encore une colonne de zéros.
       *[5] Quelqu’un a déplacé la mer.
    }
    [captain] { $pick ->
        [0] C’est calme, par ici.
        [1] Il y a des jours où ça ne mord pas.
        [2] Filet vide ne craque pas.
        [3] Rien ne presse. La marée tournera.
        [4] Beau temps pour rater, au moins.
       *[5] Une fois, j’ai cherché un mois. Joli mois.
    }
    [commodore] { $pick ->
        [0] Je vais refaire mes calculs.
        [1] Cette série est hautement improbable.
        [2] Chaque raté affine mes chiffres.
        [3] La moyenne aura le dernier mot.
        [4] Qui a touché à ma règle à calcul ?
       *[5] En théorie, j’ai déjà fait mouche.
    }
   *[admiral] { $pick ->
        [0] Il vous reste de moins en moins de place.
        [1] Vous vous cachez bien. Pour l’instant.
        [2] La mer rétrécit à chaque tir.
        [3] Je ne doute pas. J’arrive.
        [4] Profitez du calme.
       *[5] J’ai vu passer de plus longues tempêtes.
    }
}
remark_last_ship = { $rank ->
    [cadet] { $pick ->
        [0] Pas celui-là, s’il vous plaît.
        [1] Plus qu’un ? J’en avais plein !
        [2] Que personne ne bouge.
        [3] Il est trop tard pour apprendre à nager ?
        [4] Je vais être courageux. Bientôt.
       *[5] On commence à être serrés, à bord.
    }
    [lieutenant] { $pick ->
        [0] Mon rapport se complique.
        [1] Un navire reste une flotte. Article neuf.
        [2] Le manuel est bref sur ce point.
        [3] Je refuse de paniquer.
        [4] L’appel sera vite fait.
       *[5] Nous tiendrons la ligne. Elle est courte.
    }
    [captain] { $pick ->
        [0] Fermez les écoutilles. Voilà le grain.
        [1] Un bon bateau m’a toujours suffi.
        [2] Rien n’est joué avant la dernière cloche.
        [3] Je suis déjà rentré avec moins.
        [4] Tous sur le pont, avec la cafetière.
       *[5] On va voir ce qu’il a dans le ventre.
    }
    [commodore] { $pick ->
        [0] Il existe une solution. Presque sûrement.
        [1] Un, c’est toujours plus que zéro.
        [2] Mes chances sont minces, mais exactes.
        [3] Et il reste un.
        [4] Voilà qui simplifie les calculs.
       *[5] Cette tendance me déplaît.
    }
   *[admiral] { $pick ->
        [0] Je n’amène pas mon pavillon.
        [1] Un navire. J’ai déjà gagné avec un seul.
        [2] Finissez-en, si vous le pouvez.
        [3] C’est ici que se décident les batailles.
        [4] Ne criez pas victoire.
       *[5] Le dernier est toujours le plus dur.
    }
}
remark_winning = { $rank ->
    [cadet] { $pick ->
        [0] Tournée générale de sandwichs !
        [1] J’ai gagné ? Je vais l’écrire à maman !
        [2] Et presque sans ouvrir les yeux.
        [3] C’est fini ? Qui a gagné ? Moi ?
        [4] Vous m’avez laissé gagner, hein ? Merci !
       *[5] Il faut que je lise la suite du manuel.
    }
    [lieutenant] { $pick ->
        [0] Un exercice modèle. Rompez.
        [1] J’espère que le Capitaine regardait.
        [2] La persévérance paie. Chapitre quatre.
        [3] Lu, approuvé et gagné.
        [4] Je peux vous prêter mon manuel.
       *[5] Terminé, et en avance sur l’horaire.
    }
    [captain] { $pick ->
        [0] Tout vieux marin a coulé un jour.
        [1] Il n’y a pas de honte. Un petit café ?
        [2] Patience vaut mieux que poudre.
        [3] Séchez-vous, et on remet ça.
        [4] J’ai perdu mes douze premières, vous savez.
       *[5] J’avais le vent pour moi aujourd’hui.
    }
    [commodore] { $pick ->
        [0] La prévision était exacte.
        [1] Le compte est bon.
        [2] Vérifiez donc mes calculs.
        [3] Celle-ci, je la publierai.
        [4] Des chiffres, voyez-vous. Rien de plus.
       *[5] Et cela tombe juste. Ravissant.
    }
   *[admiral] { $pick ->
        [0] La mer reste à moi quelque temps.
        [1] Étudiez cette partie. Puis revenez.
        [2] Vous me donnerez plus de mal demain.
        [3] Vous pouvez disposer.
        [4] Maintenant, vous savez comment on fait.
       *[5] Renflouez votre flotte, et revenez.
    }
}
remark_losing = { $rank ->
    [cadet] { $pick ->
        [0] Je peux avoir un autographe ?
        [1] C’était chouette. On recommence ?
        [2] Bravo ! La prochaine fois, je prends des notes.
        [3] Vous m’apprendrez à faire ça ?
        [4] Au moins, mon bonnet est resté sec.
       *[5] Deuxième ! Mon meilleur classement.
    }
    [lieutenant] { $pick ->
        [0] Mon crayon vient de casser.
        [1] Le manuel ne parlait pas de vous.
        [2] Je retourne briquer le pont.
        [3] Je vais rédiger un nouveau chapitre.
        [4] Bravo. Il m’en coûte de le consigner.
       *[5] Je sollicite un second exercice.
    }
    [captain] { $pick ->
        [0] La mer a trouvé à qui parler.
        [1] Beau combat. Vous avez de l’étoffe.
        [2] Prenez mon sabre. Attention, ça coupe.
        [3] Bien navigué. J’offre le café.
        [4] Celle-là, je la raconterai longtemps.
       *[5] Il est temps que je me mette à la pêche.
    }
    [commodore] { $pick ->
        [0] Élégant. Fâcheusement élégant.
        [1] Je dois revoir mes chiffres.
        [2] Une erreur d’arrondi. Mais splendide.
        [3] Vous étiez l’inconnue de l’équation.
        [4] Me voilà réfuté.
       *[5] Mes tables sont bonnes à refaire.
    }
   *[admiral] { $pick ->
        [0] Encore. Et je serai prête.
        [1] La flotte est en de bonnes mains.
        [2] Peu y sont parvenus. Je vous salue.
        [3] Je l’ai bien vu, même d’un seul œil.
        [4] Gardez le pavillon. Vous l’avez mérité.
       *[5] Enfin une soirée digne de ce nom.
    }
}
remark_in_log = { rank.title } : « { $words } »
