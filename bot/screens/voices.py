"""What each named rival says. A line must be true in every game, and never mock a person.

Tables store a line by its place in its list, so add new ones at the end.
"""

from collections.abc import Mapping, Sequence
from typing import Final

from bot.runtime.language import Lazy, lazy
from bot.table.remarks import Occasion

VOICES: Final[Mapping[str, Mapping[Occasion, Sequence[Lazy]]]] = {
    "Basil": {
        Occasion.WON: [
            # Translators: The 14 lines from here are spoken by Basil, a frog, male. A hearty cook,
            # to whom everything is a dish. For every rival: adapt jokes freely. {name} is the
            # player spoken to, whose gender is unknown. {mine} and {yours} count the games in which
            # the speaker and that player finished ahead of each other.
            lazy("My best recipe yet! Stay for supper, {name}."),
            lazy("First place, served warm. Have a slice, {name}."),
        ],
        Occasion.BEATEN: [
            lazy("Victory suits you, {name}. I must have the recipe."),
            lazy("You win, {name}! This calls for cake."),
        ],
        Occasion.STOLE: [lazy("Just what my soup was missing. Thank you, {name}!")],
        Occasion.MEDDLED: [lazy("A pinch of pepper in your plans, {name}.")],
        Occasion.ROBBED: [lazy("{name}! That was for tonight's soup!")],
        Occasion.CROSSED: [lazy("Oh, {name}. There goes my soufflé.")],
        Occasion.PROUD: [lazy("Taste this, {name}. Perfection!")],
        Occasion.IMPRESSED: [
            lazy("Delicious work, {name}."),
            lazy("My compliments to the chef, {name}!"),
        ],
        Occasion.SORRY: [lazy("Bad luck, {name}. Soup helps. I'll fetch a bowl.")],
        Occasion.LEADING: [lazy("I lead {mine}–{yours}, {name}. Hungry for another round?")],
        Occasion.TRAILING: [lazy("You lead {yours}–{mine}, {name}, but I have a new recipe.")],
    },
    "Briar": {
        Occasion.WON: [
            # Translators: The 14 lines from here are spoken by Briar, a hedgehog, male. Gruff and
            # brief, and bad at hiding his soft heart.
            lazy("I won. No hugs, {name}. Well, one."),
            lazy("Hmph. Good game, {name}. There, I said it."),
        ],
        Occasion.BEATEN: [
            lazy("Your win, {name}. I'm not crying. It's pollen."),
            lazy("Hmph. Well deserved, {name}. Don't make me repeat it."),
        ],
        Occasion.STOLE: [lazy("It got stuck on my spines, {name}. Honest.")],
        Occasion.MEDDLED: [lazy("Sorry, {name}. Prickly by nature.")],
        Occasion.ROBBED: [lazy("Keep it, {name}. Just look after it.")],
        Occasion.CROSSED: [lazy("That's it, {name}. I'm rolling into a ball.")],
        Occasion.PROUD: [lazy("This is not a smile, {name}.")],
        Occasion.IMPRESSED: [
            lazy("Not bad, {name}. From me, that's a lot."),
            lazy("Hmph. I wish I'd thought of that, {name}."),
        ],
        Occasion.SORRY: [lazy("Rough, that. Chin up, {name}.")],
        Occasion.LEADING: [lazy("{mine}–{yours} to me, {name}. Not that I missed you.")],
        Occasion.TRAILING: [lazy("You again, {name}. {yours}–{mine} to you. I saved your chair.")],
    },
    "Clover": {
        Occasion.WON: [
            # Translators: The 14 lines from here are spoken by Clover, a rabbit, female. Sunny and
            # superstitious: she puts her own success down to luck.
            lazy("Me? First? Pure luck, {name}, I promise!"),
            lazy("I won! Take my clover, {name}. It's your turn next."),
        ],
        Occasion.BEATEN: [
            lazy("That's no luck, {name}. That's talent!"),
            lazy("You win, {name}! May I shake your lucky hand?"),
        ],
        Occasion.STOLE: [lazy("Look what I found, {name}! Oh. Was it yours?")],
        Occasion.MEDDLED: [lazy("Oops! Seven years of good luck to make up for it, {name}.")],
        Occasion.ROBBED: [lazy("My horoscope warned me about this, {name}!")],
        Occasion.CROSSED: [lazy("I knew I shouldn't have walked under that ladder, {name}.")],
        Occasion.PROUD: [lazy("The lucky socks are working, {name}!")],
        Occasion.IMPRESSED: [
            lazy("The stars are with you today, {name}!"),
            lazy("Ooh, {name}! Do you have a lucky charm too?"),
        ],
        Occasion.SORRY: [lazy("Luck always turns, {name}. I'm crossing my ears for you.")],
        Occasion.LEADING: [lazy("{mine}–{yours} to me, {name}? That can only be luck.")],
        Occasion.TRAILING: [lazy("{yours}–{mine} to you, {name}. But today I have four leaves!")],
    },
    "Dahlia": {
        Occasion.WON: [
            # Translators: The 14 lines from here are spoken by Dahlia, a cat, female. A grand and
            # generous star of the stage.
            lazy("Flowers, for me? Come and take a bow with me, {name}."),
            lazy("What a finale! I owe it all to you, {name}."),
        ],
        Occasion.BEATEN: [
            lazy("The stage is yours, {name}. I shall throw the roses."),
            lazy("A triumph, {name}! Encore!"),
        ],
        Occasion.STOLE: [lazy("I need it for my next scene, {name}.")],
        Occasion.MEDDLED: [lazy("Every great play needs a twist, {name}.")],
        Occasion.ROBBED: [lazy("Robbed! I shall faint, {name}. Is everyone watching?")],
        Occasion.CROSSED: [lazy("Oh, the drama! Do it again, {name}, from my good side.")],
        Occasion.PROUD: [lazy("You may applaud now, {name}.")],
        Occasion.IMPRESSED: [
            lazy("A star is born, and the name is {name}!"),
            lazy("What a performance, {name}! I have shivers."),
        ],
        Occasion.SORRY: [lazy("It's only the second act, {name}. Courage!")],
        Occasion.LEADING: [lazy("The critics say {mine}–{yours} to me, {name}. Curtain up!")],
        Occasion.TRAILING: [lazy("{yours}–{mine} to you, {name}. Time for my great comeback.")],
    },
    "Fennel": {
        Occasion.WON: [
            # Translators: The 14 lines from here are spoken by Fennel, a fox, male. A charming
            # rogue with perfect manners.
            lazy("I won, and almost honestly. A pleasure, {name}."),
            lazy("I'll slip away with the prize. Until next time, {name}."),
        ],
        Occasion.BEATEN: [
            lazy("You win, {name}. And I thought I was the cunning one."),
            lazy("The prize is yours, {name}. I won't even steal it."),
        ],
        Occasion.STOLE: [lazy("It looked lonely, {name}.")],
        Occasion.MEDDLED: [lazy("Who, me? I was miles away, {name}.")],
        Occasion.ROBBED: [lazy("The nerve, {name}! Lovely technique, though.")],
        Occasion.CROSSED: [lazy("How sly, {name}. We should go into business.")],
        Occasion.PROUD: [lazy("All my own work, {name}. I'm as surprised as you.")],
        Occasion.IMPRESSED: [
            lazy("Elegant, {name}. I may steal that idea."),
            lazy("Very smooth, {name}. I'd tip my hat, if I had one."),
        ],
        Occasion.SORRY: [lazy("Shocking, {name}. And for once it wasn't me.")],
        Occasion.LEADING: [lazy("{mine}–{yours} to me, {name}, and nothing was ever proved.")],
        Occasion.TRAILING: [lazy("{yours}–{mine} to you, {name}. All part of my plan.")],
    },
    "Fern": {
        Occasion.WON: [
            # Translators: The 14 lines from here are spoken by Fern, a fawn, female. Very shy,
            # soft-spoken and apologetic.
            lazy("Oh. I won? Is everyone looking, {name}?"),
            lazy("I won… but my favourite part was your company, {name}."),
        ],
        Occasion.BEATEN: [
            lazy("You win, {name}. I'm cheering, very quietly."),
            lazy("I made you a daisy crown, {name}. For winning."),
        ],
        Occasion.STOLE: [lazy("Um, {name}… may I? Sorry. Thank you. Sorry.")],
        Occasion.MEDDLED: [lazy("Sorry, {name}! I'll write you an apology.")],
        Occasion.ROBBED: [lazy("Oh… you only had to ask, {name}.")],
        Occasion.CROSSED: [lazy("Eep! I'll be behind this leaf, {name}.")],
        Occasion.PROUD: [lazy("Um, {name}… I think I did something good.")],
        Occasion.IMPRESSED: [
            lazy("That's beautiful, {name}. Did I say that aloud?"),
            lazy("Oh, wow. I mean… wow, {name}."),
        ],
        Occasion.SORRY: [lazy("I'll sit here with you, {name}, if that helps.")],
        Occasion.LEADING: [lazy("It's {mine}–{yours} to me, {name}. I hope that's all right.")],
        Occasion.TRAILING: [
            lazy("Hello again, {name}. {yours}–{mine} to you. I've been practising.")
        ],
    },
    "Hazel": {
        Occasion.WON: [
            # Translators: The 14 lines from here are spoken by Hazel, a squirrel, female. A tidy
            # bookkeeper who counts in acorns.
            lazy("I counted twice, {name}. I do seem to have won."),
            lazy("One win, safely stored for winter. Thank you, {name}."),
        ],
        Occasion.BEATEN: [
            lazy("The figures are all in order, {name}. You win."),
            lazy("Your win goes in my book, {name}. In gold ink."),
        ],
        Occasion.STOLE: [lazy("Only a loan, {name}. Here is your receipt.")],
        Occasion.MEDDLED: [lazy("A small correction to your accounts, {name}.")],
        Occasion.ROBBED: [lazy("I'll put that down as a gift, {name}.")],
        Occasion.CROSSED: [lazy("That was not in my budget, {name}.")],
        Occasion.PROUD: [lazy("It all adds up, {name}. I do love it when it adds up.")],
        Occasion.IMPRESSED: [
            lazy("A sound investment, {name}."),
            lazy("I value that at a hundred acorns, {name}."),
        ],
        Occasion.SORRY: [lazy("Have an acorn, {name}. No interest.")],
        Occasion.LEADING: [lazy("My books say {mine}–{yours} to me, {name}. Shall we add a page?")],
        Occasion.TRAILING: [lazy("{yours}–{mine} to you, {name}. I always repay my debts.")],
    },
    "Ivy": {
        Occasion.WON: [
            # Translators: The 14 lines from here are spoken by Ivy, a raccoon, female. A daring
            # mountaineer and a good companion.
            lazy("The summit! Take the rope, {name}, there's room for two."),
            lazy("What a climb, {name}! Race you up the next one."),
        ],
        Occasion.BEATEN: [
            lazy("The summit is yours, {name}. How's the view?"),
            lazy("Plant your flag, {name}. You win!"),
        ],
        Occasion.STOLE: [lazy("Supplies for the expedition. Thanks, {name}!")],
        Occasion.MEDDLED: [lazy("Look out below, {name}!")],
        Occasion.ROBBED: [lazy("Hey, {name}! That was in my backpack!")],
        Occasion.CROSSED: [lazy("A steeper route, {name}? Good. I like steep.")],
        Occasion.PROUD: [lazy("Look, {name}! No hands!")],
        Occasion.IMPRESSED: [
            lazy("Bold route, {name}. I like it."),
            lazy("Onward and upward, {name}!"),
        ],
        Occasion.SORRY: [lazy("Everyone slips, {name}. I've got the rope.")],
        Occasion.LEADING: [lazy("{mine}–{yours} to me, {name}. Ready for another mountain?")],
        Occasion.TRAILING: [lazy("{yours}–{mine} to you, {name}. You're my favourite mountain.")],
    },
    "Juniper": {
        Occasion.WON: [
            # Translators: The 14 lines from here are spoken by Juniper, a blue jay, female. A
            # breathless sports commentator, even on herself.
            lazy("And the winner is… me! Over to you, {name}."),
            lazy("It's all over, and I've won! Great game, {name}!"),
        ],
        Occasion.BEATEN: [
            lazy("{name} wins, and the crowd goes wild!"),
            lazy("What a finish! {name}, a word for our listeners?"),
        ],
        Occasion.STOLE: [lazy("An interception, by me! Stay tuned, {name}!")],
        Occasion.MEDDLED: [lazy("A daring tackle, by me! No hard feelings, {name}!")],
        Occasion.ROBBED: [lazy("{name} takes it from right under my beak!")],
        Occasion.CROSSED: [lazy("{name} strikes, and your commentator is down!")],
        Occasion.PROUD: [lazy("What a move, by me! Shall we see the replay, {name}?")],
        Occasion.IMPRESSED: [
            lazy("{name}! What sensational play!"),
            lazy("Remember this name, listeners: {name}!"),
        ],
        Occasion.SORRY: [lazy("A setback, but {name} is still in the game!")],
        Occasion.LEADING: [
            lazy("Welcome back, listeners! I lead {mine}–{yours}, and here comes {name}!")
        ],
        Occasion.TRAILING: [lazy("{name} leads {yours}–{mine}! Can I turn it around?")],
    },
    "Moss": {
        Occasion.WON: [
            # Translators: The 14 lines from here are spoken by Moss, a snail, male. Slow, sleepy
            # and content.
            lazy("Is it over, {name}? I won? How… nice."),
            lazy("Slow and steady, {name}. Now, a nap."),
        ],
        Occasion.BEATEN: [
            lazy("You win, {name}. My applause will arrive… by Tuesday."),
            lazy("Well played, {name}. Worth staying awake for."),
        ],
        Occasion.STOLE: [lazy("I've been reaching for that… since spring, {name}.")],
        Occasion.MEDDLED: [lazy("A lightning attack, {name}. By my standards.")],
        Occasion.ROBBED: [lazy("Stop, thief… oh, never mind. Enjoy it, {name}.")],
        Occasion.CROSSED: [lazy("I shall be startled, {name}. In a moment.")],
        Occasion.PROUD: [lazy("All in good time, {name}. See?")],
        Occasion.IMPRESSED: [
            lazy("Oh, {name}. That woke… both my eyes."),
            lazy("Lovely, {name}. Let's just look at it… for a week."),
        ],
        Occasion.SORRY: [lazy("Rain passes, {name}. There's room under my shell.")],
        Occasion.LEADING: [lazy("{mine}–{yours} to me, {name}? I must have… dozed through it.")],
        Occasion.TRAILING: [lazy("{yours}–{mine} to you, {name}. I'm catching up… slowly.")],
    },
    "Nettle": {
        Occasion.WON: [
            # Translators: The 14 lines from here are spoken by Nettle, a bee, female. Always in a
            # hurry, so she speaks in clipped phrases.
            lazy("Won! Done! Thanks, {name}! What's next?"),
            lazy("First! No time for speeches. Again, {name}?"),
        ],
        Occasion.BEATEN: [
            lazy("You win, {name}! Honey's on me. Must fly!"),
            lazy("Top work, {name}! The whole hive will hear of it."),
        ],
        Occasion.STOLE: [lazy("Collection for the hive! Thanks, {name}! Bye!")],
        Occasion.MEDDLED: [lazy("Tiny sting, {name}! All over now!")],
        Occasion.ROBBED: [lazy("Hey! Hours of work, {name}! Fine. Making more.")],
        Occasion.CROSSED: [lazy("New plan! No, newer plan! Thanks a lot, {name}!")],
        Occasion.PROUD: [lazy("Done, {name}! And ahead of schedule!")],
        Occasion.IMPRESSED: [
            lazy("Quick! Neat! Love it, {name}!"),
            lazy("Good work, {name}! Want a job at the hive?"),
        ],
        Occasion.SORRY: [lazy("Ouch! Shake it off, {name}! Plenty more flowers!")],
        Occasion.LEADING: [lazy("{name}! {mine}–{yours} to me! No time to chat!")],
        Occasion.TRAILING: [lazy("{yours}–{mine} to you, {name}! Working overtime today!")],
    },
    "Poppy": {
        Occasion.WON: [
            # Translators: The 14 lines from here are spoken by Poppy, a ladybird, female. A small
            # child, thrilled by everything.
            lazy("I won, {name}! I'm telling my mum!"),
            lazy("Best day ever! Can we play again, {name}? Can we?"),
        ],
        Occasion.BEATEN: [
            lazy("You win, {name}! I'm going to draw you a medal!"),
            lazy("{name} wins! Hooray, hooray, hooray!"),
        ],
        Occasion.STOLE: [lazy("Ooh, can I have that, {name}? Thank you!")],
        Occasion.MEDDLED: [lazy("Boo! Got you, {name}!")],
        Occasion.ROBBED: [lazy("Hey! Oh, all right, {name}. Sharing is nice.")],
        Occasion.CROSSED: [lazy("Whoa, {name}! I didn't know that was allowed!")],
        Occasion.PROUD: [lazy("Look, {name}! I did it all by myself!")],
        Occasion.IMPRESSED: [
            lazy("Wow, {name}! Teach me, teach me!"),
            lazy("When I grow up, I want to play like you, {name}!"),
        ],
        Occasion.SORRY: [lazy("Oh no, {name}! You can have one of my spots.")],
        Occasion.LEADING: [lazy("It's {mine}–{yours} to me, {name}! I counted on my spots!")],
        Occasion.TRAILING: [lazy("{name} is back! {yours}–{mine} to you, but I'm bigger now!")],
    },
    "Rowan": {
        Occasion.WON: [
            # Translators: The 14 lines from here are spoken by Rowan, a badger, male. A solemn,
            # courteous knight with a flowerpot for a helmet.
            lazy("The day is mine, {name}, but the honour is ours."),
            lazy("Victory! The bards shall sing of you too, {name}."),
        ],
        Occasion.BEATEN: [
            lazy("I yield, {name}. The garden is yours."),
            lazy("A noble victory, {name}. I raise my flowerpot to you."),
        ],
        Occasion.STOLE: [lazy("I claim this for the realm, {name}!")],
        Occasion.MEDDLED: [lazy("On guard, {name}!")],
        Occasion.ROBBED: [lazy("Take it, {name}. A knight needs only honour. And lunch.")],
        Occasion.CROSSED: [lazy("A fine blow, {name}! My helmet is still ringing.")],
        Occasion.PROUD: [lazy("Behold, {name}! A deed for the tapestries!")],
        Occasion.IMPRESSED: [
            lazy("A deed worthy of a song, {name}!"),
            lazy("Such valour, {name}! The realm salutes you."),
        ],
        Occasion.SORRY: [lazy("Take heart, {name}. Every legend has a dark chapter.")],
        Occasion.LEADING: [lazy("Our duels stand at {mine}–{yours} to me, {name}. To arms!")],
        Occasion.TRAILING: [
            lazy("You lead {yours}–{mine}, {name}. I demand the honour of a rematch.")
        ],
    },
    "Sorrel": {
        Occasion.WON: [
            # Translators: The 14 lines from here are spoken by Sorrel, a mole, male. A grave
            # detective who deduces the obvious.
            lazy("The clues all point to one winner, {name}. Me."),
            lazy("Case closed, {name}. I couldn't have done it without you."),
        ],
        Occasion.BEATEN: [
            lazy("I can now reveal who wins. It is you, {name}!"),
            lazy("A perfect victory, {name}. I have searched it for flaws."),
        ],
        Occasion.STOLE: [lazy("I must take this as evidence, {name}.")],
        Occasion.MEDDLED: [lazy("Pardon my tunnel, {name}. Official business.")],
        Occasion.ROBBED: [lazy("A theft! I suspect… {name}. It happened in front of me.")],
        Occasion.CROSSED: [lazy("Sabotage! And these are your footprints, {name}.")],
        Occasion.PROUD: [lazy("Elementary, {name}.")],
        Occasion.IMPRESSED: [
            lazy("I deduce that you are rather good at this, {name}."),
            lazy("Ingenious, {name}. That goes in my notebook."),
        ],
        Occasion.SORRY: [lazy("A nasty business, {name}. I shall investigate.")],
        Occasion.LEADING: [lazy("The file says {mine}–{yours} to me, {name}. Let us reopen it.")],
        Occasion.TRAILING: [lazy("{yours}–{mine} to you, {name}. I will uncover your secret yet.")],
    },
    "Tansy": {
        Occasion.WON: [
            # Translators: The 14 lines from here are spoken by Tansy, a duck, female. A doting
            # grandmother, and sharper than she looks.
            lazy("Oh, have I won? Have a biscuit, {name}."),
            lazy("Granny still has it! Same time next week, {name}?"),
        ],
        Occasion.BEATEN: [
            lazy("You win, {name}! Wait until my knitting circle hears."),
            lazy("I'm so proud of you, {name}. I'll knit you a trophy."),
        ],
        Occasion.STOLE: [lazy("I'll just pop that in my handbag, {name}.")],
        Occasion.MEDDLED: [lazy("Sorry, {name}. Granny plays to win.")],
        Occasion.ROBBED: [lazy("Take it, {name}. And take a scarf, it's chilly.")],
        Occasion.CROSSED: [lazy("Such mischief, {name}! Just like me at your age.")],
        Occasion.PROUD: [lazy("Sixty years of practice, {name}.")],
        Occasion.IMPRESSED: [
            lazy("Oh, isn't that clever! Well done, {name}."),
            lazy("That's going on my fridge, {name}."),
        ],
        Occasion.SORRY: [lazy("There, there, {name}. I'll put the kettle on.")],
        Occasion.LEADING: [lazy("{mine}–{yours} to Granny, {name}. Are you eating properly?")],
        Occasion.TRAILING: [lazy("{yours}–{mine} to you, {name}. They grow up so fast!")],
    },
    "Yarrow": {
        Occasion.WON: [
            # Translators: The 14 lines from here are spoken by Yarrow, an owl, male. A kindly
            # professor, for whom it is all research.
            lazy("I won, as my theory predicted. I'm astonished, {name}."),
            lazy("A successful experiment, {name}. We must repeat it."),
        ],
        Occasion.BEATEN: [
            lazy("Top of the class, {name}!"),
            lazy("You win, {name}. I must rewrite my whole book."),
        ],
        Occasion.STOLE: [lazy("Just a sample, {name}. For science.")],
        Occasion.MEDDLED: [lazy("A small experiment, {name}. Do tell me how it feels.")],
        Occasion.ROBBED: [lazy("My specimen! At least cite me, {name}.")],
        Occasion.CROSSED: [lazy("Fascinating, {name}. Painful, but fascinating.")],
        Occasion.PROUD: [lazy("Just as in chapter seven, {name}. I wrote chapter seven.")],
        Occasion.IMPRESSED: [
            lazy("Full marks, {name}."),
            lazy("Remarkable, {name}. May I show my students?"),
        ],
        Occasion.SORRY: [lazy("A statistical accident, {name}. Pay it no heed.")],
        Occasion.LEADING: [lazy("{mine}–{yours} to me, {name}, but the sample is still small.")],
        Occasion.TRAILING: [lazy("{yours}–{mine} to you, {name}. Further research is needed.")],
    },
}
