PRAGMA application_id = 1383027305;
PRAGMA user_version = 4;
BEGIN TRANSACTION;
CREATE TABLE community_carers (
    guild INTEGER NOT NULL REFERENCES community_plants ON DELETE CASCADE,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    last_day INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best INTEGER NOT NULL,
    cares INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (guild, user)
) WITHOUT ROWID;
INSERT INTO "community_carers" VALUES(1456074443980800024,1456074443980800028,'Ann',20454,1,1,1,3);
INSERT INTO "community_carers" VALUES(1456074443980800024,1456074443980800029,'Bo',20454,1,1,1,1);
CREATE TABLE community_deeds (
    guild INTEGER NOT NULL REFERENCES community_plants ON DELETE CASCADE,
    serial INTEGER NOT NULL,
    day INTEGER NOT NULL,
    user INTEGER,
    kind TEXT NOT NULL,
    changes TEXT,
    PRIMARY KEY (guild, serial)
) WITHOUT ROWID;
INSERT INTO "community_deeds" VALUES(1456074443980800024,1,20454,1456074443980800028,'care',NULL);
INSERT INTO "community_deeds" VALUES(1456074443980800024,2,20454,1456074443980800029,'care',NULL);
CREATE TABLE community_plants (
    guild INTEGER PRIMARY KEY,
    secret TEXT NOT NULL,
    sown INTEGER NOT NULL,
    serial INTEGER NOT NULL,
    version INTEGER NOT NULL,
    snapshot TEXT NOT NULL
);
INSERT INTO "community_plants" VALUES(1456074443980800024,'5-4',20454,2,1,'{"plant":[[0,0,0],[0,1,2],["stem","stem","stem"]],"era":1,"points":4,"bags":0,"pile":{},"grown_on":-1,"fertilized_on":-1,"agreed":[],"splits":[[],[],[]]}');
CREATE TABLE decks (
    -- Never reused, so that an old button cannot reach a newer deck.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    folded TEXT NOT NULL, -- the name without its letter case
    cards TEXT NOT NULL, -- their keys, with spaces between
    UNIQUE (user, folded)
);
INSERT INTO "decks" VALUES(1,1456074443980800028,'Mine','mine','bapoleon-nonapartes-retreat bapoleon-nonapartes-retreat bapoleon-nonapartes-retreat borrowed-hosepipe borrowed-hosepipe burning-glass burning-glass concave-cutters concave-cutters deer-scarer deer-scarer drainpipe-willow drainpipe-willow fine-watering-can fine-watering-can heatwave hot-spring-plum noratio-helsons-blind-eye noratio-helsons-blind-eye paper-pagoda particularly-auspicious-sunrise particularly-auspicious-sunrise pea-catapult pea-catapult red-maple red-maple red-maple scrap-heron scrap-heron silver-birch silver-birch silver-trowel silver-trowel swamp-cypress swamp-cypress swamp-cypress weeping-wisteria weeping-wisteria wuke-of-dellingtons-downpour wuke-of-dellingtons-downpour');
CREATE TABLE entries (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    chair INTEGER NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    guest INTEGER NOT NULL,
    own_moves INTEGER NOT NULL DEFAULT 0,
    stand_in_moves INTEGER NOT NULL DEFAULT 0,
    stake TEXT NOT NULL DEFAULT 'none' CHECK (stake IN ('none', 'held', 'lost')),
    PRIMARY KEY (table_id, chair)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES('5a6567d70c51',0,1456074443980800028,'Ann',0,1,0,'none');
INSERT INTO "entries" VALUES('5a6567d70c51',1,1456074443980800029,'Bo',0,4,0,'held');
INSERT INTO "entries" VALUES('bbfb99a212b9',0,1456074443980800028,'Ann',0,1,0,'none');
INSERT INTO "entries" VALUES('bbfb99a212b9',1,1456074443980800029,'Bo',0,4,0,'held');
INSERT INTO "entries" VALUES('cb6b0b317a47',0,1456074443980800028,'Ann',0,3,0,'held');
INSERT INTO "entries" VALUES('cb6b0b317a47',1,1456074443980800029,'Bo',0,3,0,'held');
INSERT INTO "entries" VALUES('d55a01113497',0,1456074443980800028,'Ann',0,2,0,'none');
INSERT INTO "entries" VALUES('d55a01113497',1,1456074443980800029,'Bo',0,3,0,'held');
CREATE TABLE finishers (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    user INTEGER NOT NULL,
    PRIMARY KEY (table_id, user)
) WITHOUT ROWID;
INSERT INTO "finishers" VALUES('5a6567d70c51',1456074443980800028);
INSERT INTO "finishers" VALUES('5a6567d70c51',1456074443980800029);
INSERT INTO "finishers" VALUES('bbfb99a212b9',1456074443980800028);
INSERT INTO "finishers" VALUES('bbfb99a212b9',1456074443980800029);
INSERT INTO "finishers" VALUES('cb6b0b317a47',1456074443980800028);
INSERT INTO "finishers" VALUES('cb6b0b317a47',1456074443980800029);
INSERT INTO "finishers" VALUES('d55a01113497',1456074443980800028);
INSERT INTO "finishers" VALUES('d55a01113497',1456074443980800029);
CREATE TABLE memberships (guild INTEGER PRIMARY KEY, left_at REAL);
INSERT INTO "memberships" VALUES(1456074443980800024,NULL);
CREATE TABLE moves (
    id INTEGER PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    season INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    chair INTEGER NOT NULL,
    mover TEXT NOT NULL,
    move TEXT NOT NULL
);
INSERT INTO "moves" VALUES(1,'d55a01113497',1,1,2,'rival','plant bamboo 1');
INSERT INTO "moves" VALUES(2,'d55a01113497',1,2,3,'rival','plant rose 2');
INSERT INTO "moves" VALUES(3,'d55a01113497',1,3,1,'person','plant oak 3');
INSERT INTO "moves" VALUES(4,'d55a01113497',1,4,0,'person','plant bamboo 1');
INSERT INTO "moves" VALUES(5,'d55a01113497',1,5,2,'rival','plant bamboo 2');
INSERT INTO "moves" VALUES(6,'d55a01113497',1,6,3,'rival','plant bamboo 1');
INSERT INTO "moves" VALUES(7,'d55a01113497',1,7,1,'person','plant bamboo 2');
INSERT INTO "moves" VALUES(8,'d55a01113497',1,8,0,'person','plant rose 2');
INSERT INTO "moves" VALUES(9,'d55a01113497',1,9,2,'rival','plant rose 3');
INSERT INTO "moves" VALUES(10,'d55a01113497',1,10,3,'rival','craft greenhouse compost graft');
INSERT INTO "moves" VALUES(11,'d55a01113497',1,11,1,'person','mulch 3');
INSERT INTO "moves" VALUES(12,'d55a01113497',1,12,0,'person','plant rose 3');
INSERT INTO "moves" VALUES(13,'d55a01113497',1,13,2,'rival','mulch 2');
INSERT INTO "moves" VALUES(14,'d55a01113497',1,14,3,'rival','greenhouse 2');
INSERT INTO "moves" VALUES(15,'d55a01113497',1,15,1,'person','tend');
INSERT INTO "moves" VALUES(16,'d55a01113497',1,16,0,'person','mulch 3');
INSERT INTO "moves" VALUES(17,'d55a01113497',1,17,2,'rival','tend');
INSERT INTO "moves" VALUES(18,'d55a01113497',1,18,3,'rival','plant rose 3');
INSERT INTO "moves" VALUES(19,'d55a01113497',1,19,1,'person','plant rose 1');
INSERT INTO "moves" VALUES(20,'d55a01113497',1,20,0,'person','mulch 2');
INSERT INTO "moves" VALUES(21,'d55a01113497',1,21,2,'rival','mulch 1');
INSERT INTO "moves" VALUES(22,'d55a01113497',1,22,3,'rival','compost 3');
INSERT INTO "moves" VALUES(23,'d55a01113497',1,23,1,'person','mulch 2');
INSERT INTO "moves" VALUES(24,'d55a01113497',1,24,0,'person','greenhouse 1');
INSERT INTO "moves" VALUES(25,'d55a01113497',1,25,2,'rival','mulch 3');
INSERT INTO "moves" VALUES(26,'d55a01113497',1,26,3,'rival','plant oak 3');
INSERT INTO "moves" VALUES(27,'d55a01113497',1,27,1,'person','tend');
INSERT INTO "moves" VALUES(28,'d55a01113497',1,28,0,'person','mulch 1');
INSERT INTO "moves" VALUES(29,'d55a01113497',1,29,2,'rival','tend');
INSERT INTO "moves" VALUES(30,'d55a01113497',1,30,3,'rival','tend');
INSERT INTO "moves" VALUES(31,'d55a01113497',1,31,1,'person','mulch 1');
INSERT INTO "moves" VALUES(32,'d55a01113497',1,32,0,'person','tend');
INSERT INTO "moves" VALUES(33,'d55a01113497',2,34,3,'rival','plant bamboo 3');
INSERT INTO "moves" VALUES(34,'d55a01113497',2,35,1,'person','craft greenhouse mulch mulch');
INSERT INTO "moves" VALUES(35,'d55a01113497',2,36,0,'person','plant rose 3');
INSERT INTO "moves" VALUES(36,'d55a01113497',2,37,2,'rival','plant rose 1');
INSERT INTO "moves" VALUES(37,'d55a01113497',2,38,3,'rival','plant bamboo 2');
INSERT INTO "moves" VALUES(38,'d55a01113497',2,39,1,'person','plant rose 2');
INSERT INTO "moves" VALUES(39,'d55a01113497',2,40,0,'person','tend');
INSERT INTO "moves" VALUES(40,'d55a01113497',2,41,2,'rival','plant oak 2');
INSERT INTO "moves" VALUES(41,'d55a01113497',2,42,3,'rival','plant rose 1');
INSERT INTO "moves" VALUES(42,'d55a01113497',2,43,1,'person','craft fence compost greenhouse');
INSERT INTO "moves" VALUES(43,'5a6567d70c51',1,1,0,'person','buy out-of-season');
INSERT INTO "moves" VALUES(44,'5a6567d70c51',1,2,0,'person','plant saffron out-of-season');
INSERT INTO "moves" VALUES(45,'5a6567d70c51',1,3,1,'person','swap radish 1');
INSERT INTO "moves" VALUES(46,'5a6567d70c51',1,4,1,'person','buy out-of-season');
INSERT INTO "moves" VALUES(47,'5a6567d70c51',1,5,1,'person','plant watermelon out-of-season');
INSERT INTO "moves" VALUES(48,'5a6567d70c51',1,6,2,'rival','swap sweet-pea 1');
INSERT INTO "moves" VALUES(49,'5a6567d70c51',1,7,2,'rival','plant mint');
INSERT INTO "moves" VALUES(50,'5a6567d70c51',1,8,2,'rival','plant mint');
INSERT INTO "moves" VALUES(51,'5a6567d70c51',1,9,3,'rival','plant okra out-of-season');
INSERT INTO "moves" VALUES(52,'5a6567d70c51',1,10,3,'rival','plant radish');
INSERT INTO "moves" VALUES(53,'5a6567d70c51',1,11,0,'person','plant sweet-pea');
INSERT INTO "moves" VALUES(54,'5a6567d70c51',1,12,0,'person','plant radish');
INSERT INTO "moves" VALUES(55,'5a6567d70c51',1,13,1,'person','plant sweet-pea');
INSERT INTO "moves" VALUES(56,'5a6567d70c51',1,14,1,'person','plant pansy');
INSERT INTO "moves" VALUES(57,'5a6567d70c51',1,15,2,'rival','plant tomato');
INSERT INTO "moves" VALUES(58,'5a6567d70c51',1,16,2,'rival','buy out-of-season');
INSERT INTO "moves" VALUES(59,'5a6567d70c51',1,17,3,'rival','plant strawberry');
INSERT INTO "moves" VALUES(60,'5a6567d70c51',1,18,3,'rival','plant basil');
INSERT INTO "moves" VALUES(61,'5a6567d70c51',1,19,0,'person','plant carrot');
INSERT INTO "moves" VALUES(62,'5a6567d70c51',1,20,0,'person','sell 3');
INSERT INTO "moves" VALUES(63,'5a6567d70c51',1,21,1,'person','plant chives');
INSERT INTO "moves" VALUES(64,'5a6567d70c51',1,22,1,'person','end');
INSERT INTO "moves" VALUES(65,'5a6567d70c51',1,23,2,'rival','plant okra out-of-season');
INSERT INTO "moves" VALUES(66,'5a6567d70c51',1,24,2,'rival','sell 1 2');
INSERT INTO "moves" VALUES(67,'5a6567d70c51',1,25,3,'rival','buy boost');
INSERT INTO "moves" VALUES(68,'5a6567d70c51',1,26,3,'rival','sell 1 2 4 boost');
INSERT INTO "moves" VALUES(69,'5a6567d70c51',1,27,0,'person','plant sunflower');
INSERT INTO "moves" VALUES(70,'5a6567d70c51',1,28,0,'person','sell 1 2');
INSERT INTO "moves" VALUES(71,'5a6567d70c51',1,29,1,'person','sell 1 2 3 4');
INSERT INTO "moves" VALUES(72,'5a6567d70c51',1,30,1,'person','plant sweet-corn');
INSERT INTO "moves" VALUES(73,'5a6567d70c51',1,31,2,'rival','plant cantaloupe');
INSERT INTO "moves" VALUES(74,'5a6567d70c51',1,32,2,'rival','plant zinnia');
INSERT INTO "moves" VALUES(75,'5a6567d70c51',1,33,3,'rival','plant sunflower');
INSERT INTO "moves" VALUES(76,'5a6567d70c51',1,34,3,'rival','plant sweet-corn');
INSERT INTO "moves" VALUES(77,'5a6567d70c51',1,35,0,'person','buy out-of-season');
INSERT INTO "moves" VALUES(78,'5a6567d70c51',1,36,0,'person','plant peony out-of-season');
INSERT INTO "moves" VALUES(79,'5a6567d70c51',1,37,1,'person','buy out-of-season');
INSERT INTO "moves" VALUES(80,'5a6567d70c51',1,38,1,'person','plant asparagus out-of-season');
INSERT INTO "moves" VALUES(81,'5a6567d70c51',1,39,2,'rival','buy boost');
INSERT INTO "moves" VALUES(82,'5a6567d70c51',1,40,2,'rival','draw');
INSERT INTO "moves" VALUES(83,'5a6567d70c51',1,41,3,'rival','buy out-of-season');
INSERT INTO "moves" VALUES(84,'5a6567d70c51',1,42,3,'rival','plant wasabi out-of-season');
INSERT INTO "moves" VALUES(85,'5a6567d70c51',1,43,0,'person','plant cantaloupe');
INSERT INTO "moves" VALUES(86,'5a6567d70c51',1,44,0,'person','sell 4');
INSERT INTO "moves" VALUES(87,'5a6567d70c51',1,45,1,'person','plant zucchini');
INSERT INTO "moves" VALUES(88,'5a6567d70c51',1,46,1,'person','plant marigold');
INSERT INTO "moves" VALUES(89,'5a6567d70c51',1,47,2,'rival','sell 1 2 3 4 boost');
INSERT INTO "moves" VALUES(90,'5a6567d70c51',1,48,2,'rival','plant lemongrass');
INSERT INTO "moves" VALUES(91,'5a6567d70c51',1,49,3,'rival','buy boost');
INSERT INTO "moves" VALUES(92,'5a6567d70c51',1,50,3,'rival','end');
INSERT INTO "moves" VALUES(93,'5a6567d70c51',1,51,0,'person','plant kale');
INSERT INTO "moves" VALUES(94,'5a6567d70c51',1,52,0,'person','draw');
INSERT INTO "moves" VALUES(95,'5a6567d70c51',1,53,1,'person','sell 1 3 4');
INSERT INTO "moves" VALUES(96,'5a6567d70c51',1,54,1,'person','plant apple');
INSERT INTO "moves" VALUES(97,'5a6567d70c51',1,55,2,'rival','plant sage');
INSERT INTO "moves" VALUES(98,'5a6567d70c51',1,56,2,'rival','plant sage');
INSERT INTO "moves" VALUES(99,'5a6567d70c51',1,57,3,'rival','sell 1 2 3 4 boost');
INSERT INTO "moves" VALUES(100,'5a6567d70c51',1,58,3,'rival','plant tulip');
INSERT INTO "moves" VALUES(101,'5a6567d70c51',1,59,0,'person','sell 1 2 3 boost');
INSERT INTO "moves" VALUES(102,'5a6567d70c51',1,60,0,'person','plant aster');
INSERT INTO "moves" VALUES(103,'5a6567d70c51',1,61,1,'person','buy out-of-season');
INSERT INTO "moves" VALUES(104,'5a6567d70c51',1,62,1,'person','plant ginger out-of-season');
INSERT INTO "moves" VALUES(105,'5a6567d70c51',1,63,2,'rival','plant cilantro');
INSERT INTO "moves" VALUES(106,'5a6567d70c51',1,64,2,'rival','sell 1');
INSERT INTO "moves" VALUES(107,'5a6567d70c51',1,65,3,'rival','buy out-of-season');
INSERT INTO "moves" VALUES(108,'5a6567d70c51',1,66,3,'rival','plant hibiscus out-of-season');
INSERT INTO "moves" VALUES(109,'5a6567d70c51',1,67,0,'person','plant cilantro');
INSERT INTO "moves" VALUES(110,'5a6567d70c51',1,68,0,'person','plant spinach');
INSERT INTO "moves" VALUES(111,'5a6567d70c51',1,69,1,'person','plant garlic');
INSERT INTO "moves" VALUES(112,'5a6567d70c51',1,70,1,'person','sell 2');
INSERT INTO "moves" VALUES(113,'5a6567d70c51',1,71,2,'rival','plant kale');
INSERT INTO "moves" VALUES(114,'5a6567d70c51',1,72,2,'rival','sell 2 3 4');
INSERT INTO "moves" VALUES(115,'5a6567d70c51',1,73,3,'rival','plant apple');
INSERT INTO "moves" VALUES(116,'5a6567d70c51',1,74,3,'rival','buy boost');
INSERT INTO "moves" VALUES(117,'5a6567d70c51',1,75,0,'person','buy boost');
INSERT INTO "moves" VALUES(118,'5a6567d70c51',1,76,0,'person','sell 1 2 3 4 boost');
INSERT INTO "moves" VALUES(119,'5a6567d70c51',1,77,1,'person','plant redcurrant');
INSERT INTO "moves" VALUES(120,'5a6567d70c51',1,78,1,'person','sell 1');
INSERT INTO "moves" VALUES(121,'5a6567d70c51',1,79,2,'rival','buy out-of-season');
INSERT INTO "moves" VALUES(122,'5a6567d70c51',1,80,2,'rival','plant pineapple out-of-season');
INSERT INTO "moves" VALUES(123,'5a6567d70c51',1,81,3,'rival','plant broad-bean');
INSERT INTO "moves" VALUES(124,'5a6567d70c51',1,82,3,'rival','sell 1 2');
INSERT INTO "moves" VALUES(125,'5a6567d70c51',1,83,0,'person','plant gooseberry');
INSERT INTO "moves" VALUES(126,'5a6567d70c51',1,84,0,'person','plant gooseberry');
INSERT INTO "moves" VALUES(127,'5a6567d70c51',1,85,1,'person','plant chervil');
INSERT INTO "moves" VALUES(128,'5a6567d70c51',1,86,1,'person','buy boost');
INSERT INTO "moves" VALUES(129,'5a6567d70c51',1,87,2,'rival','plant chervil');
INSERT INTO "moves" VALUES(130,'5a6567d70c51',1,88,2,'rival','plant primrose');
INSERT INTO "moves" VALUES(131,'5a6567d70c51',1,89,3,'rival','plant primrose');
INSERT INTO "moves" VALUES(132,'5a6567d70c51',1,90,3,'rival','buy out-of-season');
INSERT INTO "moves" VALUES(133,'5a6567d70c51',1,91,0,'person','buy boost');
INSERT INTO "moves" VALUES(134,'5a6567d70c51',1,92,0,'person','sell 1 2 boost');
INSERT INTO "moves" VALUES(135,'5a6567d70c51',1,93,1,'person','sell 1 2 3 4 boost');
INSERT INTO "moves" VALUES(136,'5a6567d70c51',1,94,1,'person','end');
INSERT INTO "moves" VALUES(137,'5a6567d70c51',1,95,2,'rival','buy boost');
INSERT INTO "moves" VALUES(138,'5a6567d70c51',1,96,2,'rival','sell 1 2 3 4 boost');
INSERT INTO "moves" VALUES(139,'5a6567d70c51',1,97,3,'rival','sell 1 3 4 boost');
INSERT INTO "moves" VALUES(140,'5a6567d70c51',1,98,3,'rival','end');
INSERT INTO "moves" VALUES(141,'5a6567d70c51',2,100,1,'person','buy extra-draw');
INSERT INTO "moves" VALUES(142,'5a6567d70c51',2,101,1,'person','swap okra 4');
INSERT INTO "moves" VALUES(143,'5a6567d70c51',2,102,1,'person','extra-draw');
INSERT INTO "moves" VALUES(144,'5a6567d70c51',2,103,1,'person','draw');
INSERT INTO "moves" VALUES(145,'5a6567d70c51',2,104,2,'rival','plant tomato');
INSERT INTO "moves" VALUES(146,'5a6567d70c51',2,105,2,'rival','extra-draw');
INSERT INTO "moves" VALUES(147,'5a6567d70c51',2,106,2,'rival','plant basil');
INSERT INTO "moves" VALUES(148,'5a6567d70c51',2,107,3,'rival','swap chives 2');
INSERT INTO "moves" VALUES(149,'5a6567d70c51',2,108,3,'rival','buy out-of-season');
INSERT INTO "moves" VALUES(150,'5a6567d70c51',2,109,3,'rival','plant watermelon out-of-season');
INSERT INTO "moves" VALUES(151,'5a6567d70c51',2,110,0,'person','draw');
INSERT INTO "moves" VALUES(152,'bbfb99a212b9',1,1,0,'person','draw');
INSERT INTO "moves" VALUES(153,'bbfb99a212b9',1,2,0,'person','steal 4');
INSERT INTO "moves" VALUES(154,'bbfb99a212b9',1,3,1,'person','draw');
INSERT INTO "moves" VALUES(155,'bbfb99a212b9',1,4,1,'person','double-draw');
INSERT INTO "moves" VALUES(156,'bbfb99a212b9',1,5,2,'rival','draw');
INSERT INTO "moves" VALUES(157,'bbfb99a212b9',1,6,2,'rival','steal 1');
INSERT INTO "moves" VALUES(158,'bbfb99a212b9',1,7,3,'rival','draw');
INSERT INTO "moves" VALUES(159,'bbfb99a212b9',1,8,3,'rival','lose-a-turn 3');
INSERT INTO "moves" VALUES(160,'bbfb99a212b9',1,9,0,'person','draw');
INSERT INTO "moves" VALUES(161,'bbfb99a212b9',1,10,0,'person','double-draw');
INSERT INTO "moves" VALUES(162,'bbfb99a212b9',1,11,1,'person','draw');
INSERT INTO "moves" VALUES(163,'bbfb99a212b9',1,12,1,'person','protect');
INSERT INTO "moves" VALUES(164,'bbfb99a212b9',1,13,3,'rival','draw');
INSERT INTO "moves" VALUES(165,'bbfb99a212b9',1,14,3,'rival','trade 1 trade');
INSERT INTO "moves" VALUES(166,'bbfb99a212b9',1,15,0,'person','draw');
INSERT INTO "moves" VALUES(167,'bbfb99a212b9',1,16,0,'person','lose-a-turn 2');
INSERT INTO "moves" VALUES(168,'bbfb99a212b9',1,17,2,'rival','draw');
INSERT INTO "moves" VALUES(169,'bbfb99a212b9',1,18,2,'rival','steal 1');
INSERT INTO "moves" VALUES(170,'bbfb99a212b9',1,19,3,'rival','draw');
INSERT INTO "moves" VALUES(171,'bbfb99a212b9',1,20,3,'rival','double-draw');
INSERT INTO "moves" VALUES(172,'bbfb99a212b9',1,21,0,'person','draw');
INSERT INTO "moves" VALUES(173,'bbfb99a212b9',1,22,0,'person','trade 3 trade');
INSERT INTO "moves" VALUES(174,'bbfb99a212b9',1,23,1,'person','draw');
INSERT INTO "moves" VALUES(175,'bbfb99a212b9',1,24,2,'rival','draw');
INSERT INTO "moves" VALUES(176,'bbfb99a212b9',1,25,2,'rival','double-draw');
INSERT INTO "moves" VALUES(177,'bbfb99a212b9',1,26,3,'rival','draw');
INSERT INTO "moves" VALUES(178,'bbfb99a212b9',1,27,3,'rival','protect');
INSERT INTO "moves" VALUES(179,'bbfb99a212b9',1,28,0,'person','draw');
INSERT INTO "moves" VALUES(180,'bbfb99a212b9',1,29,0,'person','lose-a-turn 3');
INSERT INTO "moves" VALUES(181,'bbfb99a212b9',1,30,1,'person','draw');
INSERT INTO "moves" VALUES(182,'bbfb99a212b9',1,31,1,'person','lose-a-turn 4');
INSERT INTO "moves" VALUES(183,'bbfb99a212b9',1,32,0,'person','draw');
INSERT INTO "moves" VALUES(184,'bbfb99a212b9',1,33,1,'person','draw');
INSERT INTO "moves" VALUES(185,'bbfb99a212b9',1,34,2,'rival','draw');
INSERT INTO "moves" VALUES(186,'bbfb99a212b9',1,35,2,'rival','steal 2');
INSERT INTO "moves" VALUES(187,'bbfb99a212b9',1,36,3,'rival','draw');
INSERT INTO "moves" VALUES(188,'bbfb99a212b9',1,37,3,'rival','lose-a-turn 2');
INSERT INTO "moves" VALUES(189,'bbfb99a212b9',1,38,0,'person','draw');
INSERT INTO "moves" VALUES(190,'bbfb99a212b9',1,39,0,'person','steal 2');
INSERT INTO "moves" VALUES(191,'bbfb99a212b9',1,40,2,'rival','draw');
INSERT INTO "moves" VALUES(192,'bbfb99a212b9',1,41,2,'rival','steal 2');
INSERT INTO "moves" VALUES(193,'bbfb99a212b9',2,43,1,'person','draw');
INSERT INTO "moves" VALUES(194,'bbfb99a212b9',2,44,1,'person','trade 3 lose-a-turn');
INSERT INTO "moves" VALUES(195,'bbfb99a212b9',2,45,2,'rival','draw');
INSERT INTO "moves" VALUES(196,'bbfb99a212b9',2,46,2,'rival','steal 4');
INSERT INTO "moves" VALUES(197,'bbfb99a212b9',2,47,3,'rival','draw');
INSERT INTO "moves" VALUES(198,'bbfb99a212b9',2,48,3,'rival','double-draw');
INSERT INTO "moves" VALUES(199,'bbfb99a212b9',2,49,0,'person','draw');
INSERT INTO "moves" VALUES(200,'bbfb99a212b9',2,50,1,'person','draw');
INSERT INTO "moves" VALUES(201,'bbfb99a212b9',2,51,1,'person','protect');
INSERT INTO "moves" VALUES(202,'bbfb99a212b9',2,52,2,'rival','draw');
INSERT INTO "moves" VALUES(203,'bbfb99a212b9',2,53,2,'rival','protect');
INSERT INTO "moves" VALUES(204,'bbfb99a212b9',2,54,3,'rival','draw');
INSERT INTO "moves" VALUES(205,'bbfb99a212b9',2,55,3,'rival','double-draw');
INSERT INTO "moves" VALUES(206,'cb6b0b317a47',1,1,0,'person','deck raid');
INSERT INTO "moves" VALUES(207,'cb6b0b317a47',1,2,0,'person','plant firethorn');
INSERT INTO "moves" VALUES(208,'cb6b0b317a47',1,3,0,'person','sacrifice firethorn:fire');
INSERT INTO "moves" VALUES(209,'cb6b0b317a47',1,4,0,'person','play copper-wire #1 2');
INSERT INTO "moves" VALUES(210,'cb6b0b317a47',1,5,0,'person','sacrifice noda-obunagas-night-raid:iron');
INSERT INTO "moves" VALUES(211,'cb6b0b317a47',1,6,0,'person','arm play noda-obunagas-night-raid');
INSERT INTO "moves" VALUES(212,'cb6b0b317a47',1,6,0,'person','end');
INSERT INTO "moves" VALUES(213,'cb6b0b317a47',1,7,1,'person','deck monsoon');
INSERT INTO "moves" VALUES(214,'cb6b0b317a47',1,8,1,'person','plant drainpipe-willow');
INSERT INTO "moves" VALUES(215,'cb6b0b317a47',1,9,1,'person','sacrifice silver-trowel:iron fine-watering-can:iron wuke-of-dellingtons-downpour:water swamp-cypress:wood pea-catapult:wood noratio-helsons-blind-eye:water burning-glass:fire bapoleon-nonapartes-retreat:water');
INSERT INTO "moves" VALUES(216,'cb6b0b317a47',1,10,1,'person','balance #2 3');
INSERT INTO "moves" VALUES(217,'cb6b0b317a47',1,11,1,'person','end');
INSERT INTO "moves" VALUES(218,'cb6b0b317a47',1,12,0,'person','plant wired-larch');
INSERT INTO "moves" VALUES(219,'cb6b0b317a47',1,13,0,'person','play silver-trowel #1 2');
INSERT INTO "moves" VALUES(220,'cb6b0b317a47',1,14,0,'person','sacrifice gnome-sentry:fire heatwave:fire particularly-auspicious-sunrise:fire silver-trowel:iron');
INSERT INTO "moves" VALUES(221,'cb6b0b317a47',1,15,0,'person','balance #1 4');
INSERT INTO "moves" VALUES(222,'cb6b0b317a47',1,16,0,'person','arm play noda-obunagas-night-raid');
INSERT INTO "moves" VALUES(223,'cb6b0b317a47',1,16,0,'person','arm play whispering-campaign');
INSERT INTO "moves" VALUES(224,'cb6b0b317a47',1,16,0,'person','end');
INSERT INTO "moves" VALUES(225,'cb6b0b317a47',1,17,1,'person','plant silver-birch');
INSERT INTO "moves" VALUES(226,'cb6b0b317a47',1,18,1,'person','plant deer-scarer');
INSERT INTO "moves" VALUES(227,'cb6b0b317a47',1,19,1,'person','balance #5 2');
INSERT INTO "moves" VALUES(228,'cb6b0b317a47',1,20,1,'person','sacrifice bapoleon-nonapartes-retreat:water bapoleon-nonapartes-retreat:water fine-watering-can:iron weeping-wisteria:fire red-maple:earth noratio-helsons-blind-eye:water');
INSERT INTO "moves" VALUES(229,'cb6b0b317a47',1,21,1,'person','balance #4 4');
INSERT INTO "moves" VALUES(230,'cb6b0b317a47',1,22,1,'person','arm play particularly-auspicious-sunrise');
INSERT INTO "moves" VALUES(231,'cb6b0b317a47',1,22,1,'person','end');
INSERT INTO "moves" VALUES(232,'cb6b0b317a47',1,23,0,'person','plant car-park-buddleia');
INSERT INTO "moves" VALUES(233,'cb6b0b317a47',1,24,0,'person','sacrifice forge-juniper:wood forge-juniper:wood car-park-buddleia:wood copper-wire:iron');
INSERT INTO "moves" VALUES(234,'cb6b0b317a47',1,25,0,'person','balance #3 4');
INSERT INTO "moves" VALUES(235,'cb6b0b317a47',1,26,0,'person','arm play tun-szus-ambush');
INSERT INTO "moves" VALUES(236,'cb6b0b317a47',1,26,0,'person','arm play whispering-campaign');
INSERT INTO "moves" VALUES(237,'cb6b0b317a47',1,26,0,'person','end');
INSERT INTO "moves" VALUES(238,'cb6b0b317a47',1,27,1,'person','plant hot-spring-plum');
INSERT INTO "moves" VALUES(239,'cb6b0b317a47',1,28,1,'person','plant paper-pagoda');
INSERT INTO "moves" VALUES(240,'cb6b0b317a47',1,29,1,'person','sacrifice weeping-wisteria:fire particularly-auspicious-sunrise:fire');
INSERT INTO "moves" VALUES(241,'cb6b0b317a47',1,30,1,'person','balance #8 3');
INSERT INTO "moves" VALUES(242,'cb6b0b317a47',1,31,1,'person','play borrowed-hosepipe');
INSERT INTO "moves" VALUES(243,'cb6b0b317a47',1,32,1,'person','sacrifice swamp-cypress:wood silver-trowel:iron red-maple:earth');
INSERT INTO "moves" VALUES(244,'cb6b0b317a47',1,33,1,'person','end');
INSERT INTO "moves" VALUES(245,'cb6b0b317a47',1,34,0,'person','plant forge-juniper');
INSERT INTO "moves" VALUES(246,'cb6b0b317a47',1,35,0,'person','sacrifice pea-catapult:wood');
INSERT INTO "moves" VALUES(247,'cb6b0b317a47',1,36,0,'person','play pea-catapult #8');
INSERT INTO "moves" VALUES(248,'cb6b0b317a47',1,37,0,'person','play horseshoe-magnet');
INSERT INTO "moves" VALUES(249,'cb6b0b317a47',1,38,0,'person','sacrifice burning-glass:fire kenghis-ghans-stampede:fire kenghis-ghans-stampede:fire');
INSERT INTO "moves" VALUES(250,'cb6b0b317a47',1,39,0,'person','balance #9 4');
INSERT INTO "moves" VALUES(251,'cb6b0b317a47',1,40,0,'person','arm play seed-bomb');
INSERT INTO "moves" VALUES(252,'cb6b0b317a47',1,40,0,'person','end');
INSERT INTO "moves" VALUES(253,'cb6b0b317a47',1,41,1,'person','plant silver-birch');
INSERT INTO "moves" VALUES(254,'cb6b0b317a47',1,42,1,'person','play burning-glass #7 3');
INSERT INTO "moves" VALUES(255,'cb6b0b317a47',1,43,1,'person','play wuke-of-dellingtons-downpour');
INSERT INTO "moves" VALUES(256,'cb6b0b317a47',1,44,1,'person','sacrifice red-maple:earth scrap-heron:iron heatwave:fire deer-scarer:water');
INSERT INTO "moves" VALUES(257,'cb6b0b317a47',1,45,1,'person','balance #10 3');
INSERT INTO "moves" VALUES(258,'cb6b0b317a47',1,46,1,'person','end');
INSERT INTO "moves" VALUES(259,'cb6b0b317a47',1,47,0,'person','plant copper-beech');
INSERT INTO "moves" VALUES(260,'cb6b0b317a47',1,48,0,'person','play horseshoe-magnet');
INSERT INTO "moves" VALUES(261,'cb6b0b317a47',1,49,0,'person','sacrifice copper-beech:earth gnome-sentry:fire firethorn:fire burning-glass:fire');
INSERT INTO "moves" VALUES(262,'cb6b0b317a47',1,50,0,'person','balance #6 2');
INSERT INTO "moves" VALUES(263,'cb6b0b317a47',1,51,0,'person','balance #11 3');
INSERT INTO "moves" VALUES(264,'cb6b0b317a47',1,52,0,'person','arm play seed-bomb');
INSERT INTO "moves" VALUES(265,'cb6b0b317a47',1,52,0,'person','end');
INSERT INTO "moves" VALUES(266,'cb6b0b317a47',1,53,1,'person','plant drainpipe-willow');
INSERT INTO "moves" VALUES(267,'cb6b0b317a47',1,54,1,'person','sacrifice wuke-of-dellingtons-downpour:water scrap-heron:iron pea-catapult:wood pea-catapult:wood concave-cutters:iron concave-cutters:iron borrowed-hosepipe:water');
INSERT INTO "moves" VALUES(268,'cb6b0b317a47',1,55,1,'person','end');
INSERT INTO "moves" VALUES(269,'cb6b0b317a47',1,56,0,'person','plant forge-juniper');
INSERT INTO "moves" VALUES(270,'cb6b0b317a47',1,57,0,'person','sacrifice wired-larch:fire gnome-sentry:fire gnome-sentry:fire forge-juniper:wood burning-glass:fire');
INSERT INTO "moves" VALUES(271,'cb6b0b317a47',1,58,0,'person','balance #13 2');
INSERT INTO "moves" VALUES(272,'cb6b0b317a47',1,59,0,'person','arm play tun-szus-ambush');
INSERT INTO "moves" VALUES(273,'cb6b0b317a47',1,59,0,'person','arm play whispering-campaign');
INSERT INTO "moves" VALUES(274,'cb6b0b317a47',1,59,0,'person','end');
INSERT INTO "moves" VALUES(275,'cb6b0b317a47',1,60,1,'person','plant weeping-wisteria');
INSERT INTO "moves" VALUES(276,'cb6b0b317a47',1,61,1,'person','play silver-trowel #12 2');
INSERT INTO "moves" VALUES(277,'cb6b0b317a47',1,62,1,'person','play noratio-helsons-blind-eye');
INSERT INTO "moves" VALUES(278,'cb6b0b317a47',1,63,1,'person','sacrifice weeping-wisteria:fire swamp-cypress:wood swamp-cypress:wood swamp-cypress:wood heatwave:fire');
INSERT INTO "moves" VALUES(279,'cb6b0b317a47',1,64,1,'person','balance #12 3');
INSERT INTO "moves" VALUES(280,'cb6b0b317a47',1,65,1,'person','end');
INSERT INTO "moves" VALUES(281,'cb6b0b317a47',1,66,0,'person','plant firethorn');
INSERT INTO "moves" VALUES(282,'cb6b0b317a47',1,67,0,'person','play kenghis-ghans-stampede');
INSERT INTO "moves" VALUES(283,'cb6b0b317a47',1,68,0,'person','sacrifice copper-beech:earth silver-trowel:iron heatwave:fire gnome-sentry:fire car-park-buddleia:wood burning-glass:fire');
INSERT INTO "moves" VALUES(284,'cb6b0b317a47',1,69,0,'person','balance #15 3');
INSERT INTO "moves" VALUES(285,'cb6b0b317a47',1,70,0,'person','end');
INSERT INTO "moves" VALUES(286,'cb6b0b317a47',1,71,1,'person','plant red-maple');
INSERT INTO "moves" VALUES(287,'cb6b0b317a47',1,72,1,'person','sacrifice scrap-heron:iron');
INSERT INTO "moves" VALUES(288,'cb6b0b317a47',1,73,1,'person','play fine-watering-can #16 4');
INSERT INTO "moves" VALUES(289,'cb6b0b317a47',1,74,1,'person','play noratio-helsons-blind-eye');
INSERT INTO "moves" VALUES(290,'cb6b0b317a47',1,75,1,'person','sacrifice burning-glass:fire fine-watering-can:water bapoleon-nonapartes-retreat:water bapoleon-nonapartes-retreat:water bapoleon-nonapartes-retreat:water');
INSERT INTO "moves" VALUES(291,'cb6b0b317a47',1,76,1,'person','balance #16 6');
INSERT INTO "moves" VALUES(292,'cb6b0b317a47',1,77,1,'person','end');
INSERT INTO "moves" VALUES(293,'cb6b0b317a47',1,78,0,'person','plant firethorn');
INSERT INTO "moves" VALUES(294,'cb6b0b317a47',1,79,0,'person','play silver-trowel #17 3');
INSERT INTO "moves" VALUES(295,'cb6b0b317a47',1,80,0,'person','sacrifice pea-catapult:wood particularly-auspicious-sunrise:fire noda-obunagas-night-raid:iron kenghis-ghans-stampede:fire gnome-sentry:fire copper-wire:iron car-park-buddleia:wood burning-glass:fire');
INSERT INTO "moves" VALUES(296,'cb6b0b317a47',1,81,0,'person','balance #17 5');
INSERT INTO "moves" VALUES(297,'cb6b0b317a47',2,83,0,'person','deck grove');
INSERT INTO "moves" VALUES(298,'cb6b0b317a47',2,84,0,'person','arm play borrowed-hosepipe');
INSERT INTO "moves" VALUES(299,'cb6b0b317a47',2,84,0,'person','end');
INSERT INTO "moves" VALUES(300,'cb6b0b317a47',2,85,1,'person','deck monsoon');
INSERT INTO "moves" VALUES(301,'cb6b0b317a47',2,86,1,'person','plant drainpipe-willow');
INSERT INTO "moves" VALUES(302,'cb6b0b317a47',2,87,1,'person','undo');
CREATE TABLE people (user INTEGER PRIMARY KEY, preferences TEXT NOT NULL);
INSERT INTO "people" VALUES(1456074443980800028,'{"pings":false}');
CREATE TABLE registrations (application INTEGER PRIMARY KEY, fingerprint TEXT NOT NULL);
INSERT INTO "registrations" VALUES(1456074443980800000,'fa7da46cc8f70860a92a4a3187cf4091044d9bc7f70986f551792843e9d9ac19');
CREATE TABLE seasons (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    snapshot TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);
INSERT INTO "seasons" VALUES('d55a01113497',1,'{"format":1,"id":"d55a01113497","guild":1456074443980800024,"channel":1456074443980800031,"game":"root-rivals","secret":"5-0","size":4,"pace":"live","level":"normal","options":{"purse":16},"hints":null,"seats":[{"name":"Ann","user":1456074443980800028,"guest":false,"away":false,"moved":true,"missed":0},{"name":"Bo","user":1456074443980800029,"guest":false,"away":false,"moved":true,"missed":0},{"name":"Moss","user":null,"guest":false,"away":false,"moved":false,"missed":0},{"name":"Juniper","user":null,"guest":false,"away":false,"moved":false,"missed":0}],"waiting":[],"match":{"secret":"5-0","starting_purse":16,"gardeners":[{"purse":23,"personality":null,"trophies":1,"losses":0,"out":false,"switched":false},{"purse":10,"personality":null,"trophies":0,"losses":1,"out":false,"switched":false},{"purse":15,"personality":"purist","trophies":0,"losses":1,"out":false,"switched":false},{"purse":12,"personality":"guardian","trophies":0,"losses":1,"out":false,"switched":false}],"order":[2,3,1,0],"season":{"dealt":[["bamboo","bamboo","mulch","graft","graft"],["rose","rose","compost","graft","compost"],["oak","oak","compost","graft","compost"],["bamboo","rose","mulch","compost","mulch"]],"hands":[["bamboo","oak","oak","oak","mulch"],["mulch","compost","oak","rose","greenhouse"],["rose","bamboo","rose","graft","bamboo"],["compost","graft","graft","rose","compost"]],"deck":["bamboo","bamboo","bamboo","compost","compost","compost","graft","graft","mulch","mulch","mulch","oak","rose"],"discards":[],"gardens":[[[["bamboo",23,0,false,false,true,false],["bamboo",21,0,false,false,true,false],["rose",19,0,false,false,true,false]],false],[[["bamboo",16,0,false,false,false,false],["rose",23,0,false,true,false,false],["oak",20,0,false,false,false,false]],false],[[["rose",16,0,false,false,true,false],["bamboo",21,0,false,false,true,false],["oak",16,0,false,false,true,false]],false],[[["bamboo",27,0,false,true,true,false],["rose",19,0,false,false,true,false],["rose",18,0,false,false,true,false]],false]],"turns":[[["garden","bamboo",[0],[]],["oak"]],[["garden","rose",[1],[]],["bamboo"]],[["garden","oak",[2],[]],["bamboo"]],[["garden","bamboo",[0],[]],["rose"]],[["garden","bamboo",[1],[]],["rose"]],[["garden","bamboo",[0],[]],["oak"]],[["garden","bamboo",[1],[]],["mulch"]],[["garden","rose",[1],[]],["graft"]],[["garden","rose",[2],[]],["oak"]],[["craft","greenhouse",[],["compost","graft"]],["bamboo"]],[["garden","mulch",[2],[]],["compost"]],[["garden","rose",[2],[]],["bamboo"]],[["garden","mulch",[1],[]],["bamboo"]],[["garden","greenhouse",[1],[]],["rose"]],[["tend","",[],[]],["rose","mulch","rose","oak","compost"]],[["garden","mulch",[2],[]],["mulch"]],[["tend","",[],[]],["compost","compost","graft","mulch","bamboo"]],[["garden","rose",[2],[]],["graft"]],[["garden","rose",[0],[]],["bamboo"]],[["garden","mulch",[1],[]],["greenhouse"]],[["garden","mulch",[0],[]],["mulch"]],[["garden","compost",[2],[]],["rose"]],[["garden","mulch",[1],[]],["oak"]],[["garden","greenhouse",[0],[]],["mulch"]],[["garden","mulch",[2],[]],["compost"]],[["garden","oak",[2],[]],["oak"]],[["tend","",[],[]],["mulch","rose","bamboo","rose","graft"]],[["garden","mulch",[0],[]],["mulch"]],[["tend","",[],[]],["bamboo","oak","oak","oak","mulch"]],[["tend","",[],[]],["mulch","compost","oak","rose","greenhouse"]],[["garden","mulch",[0],[]],["bamboo"]],[["tend","",[],[]],["compost","graft","graft","rose","compost"]]]},"season_number":1,"pot":0,"house":4,"brought_in":64,"taken_away":0},"ended":false,"hinted":false,"turn":33,"revision":3,"call":1,"called":[1456074443980800029],"notices":[],"due":1767225780.0,"hurried":true,"warned":false,"parked_at":null,"end_vote":null,"no_vote_until":0.0}');
INSERT INTO "seasons" VALUES('5a6567d70c51',1,'{"format":1,"id":"5a6567d70c51","guild":1456074443980800024,"channel":1456074443980800098,"game":"garden-glory","secret":"5-1","size":4,"pace":"live","level":"normal","options":{"purse":16},"hints":null,"seats":[{"name":"Ann","user":1456074443980800028,"guest":false,"away":false,"moved":true,"missed":0},{"name":"Bo","user":1456074443980800029,"guest":false,"away":false,"moved":true,"missed":0},{"name":"Nettle","user":null,"guest":false,"away":false,"moved":false,"missed":0},{"name":"Yarrow","user":null,"guest":false,"away":false,"moved":false,"missed":0}],"waiting":[],"match":{"secret":"5-1","rivals":[false,false,true,true],"wins":[0,0,0,1],"season_number":1,"game":{"setup":[4,false,false],"first":0,"gardeners":[{"score":124,"hand":["corn-salad","snowdrop","cress"],"box":[null,null,null,null],"tokens":[],"bundles":["posy","soup-kettle"]},{"score":131,"hand":["snowdrop","broad-bean","cress"],"box":[null,null,null,null],"tokens":[],"bundles":["potpourri","salsa"]},{"score":122,"hand":["corn-salad","redcurrant"],"box":[null,null,null,null],"tokens":[],"bundles":["jam-jar"]},{"score":132,"hand":["eggplant","jasmine","hellebore"],"box":[null,null,null,null],"tokens":["out-of-season"],"bundles":["stew-pot","market-stall"]}],"deck":[],"offers":["picnic","herbal-tea","harvest-feast"],"pile":["eggplant","hellebore","jasmine","pineapple"],"sold":["gooseberry","gooseberry","chervil","redcurrant","pineapple","chervil","primrose","primrose","broad-bean"],"turn":48,"actions":0,"dealt":["1","boost","swap","swap","out-of-season","stew-pot","potpourri","salsa","pansy","mint","watermelon","radish","sweet-pea","okra","strawberry","okra","saffron"],"events":[[0,0,"buy out-of-season",[],[],[]],[0,0,"plant saffron out-of-season",["sweet-pea"],[],[]],[1,1,"swap radish 1",["pansy"],[],[]],[1,1,"buy out-of-season",[],[],[]],[1,1,"plant watermelon out-of-season",["mint"],[],[]],[2,2,"swap sweet-pea 1",["mint"],[],[]],[2,2,"plant mint",[],[],[]],[2,2,"plant mint",["radish"],[],[]],[3,3,"plant okra out-of-season",[],[],[]],[3,3,"plant radish",["saffron"],[],[]],[4,0,"plant sweet-pea",[],[],[]],[4,0,"plant radish",["pansy"],[],[]],[5,1,"plant sweet-pea",[],[],[]],[5,1,"plant pansy",["tomato"],[],[]],[6,2,"plant tomato",[],[],[]],[6,2,"buy out-of-season",["basil"],[],[]],[7,3,"plant strawberry",[],[],[]],[7,3,"plant basil",["carrot"],[],[]],[8,0,"plant carrot",[],[],[]],[8,0,"sell 3",["chives"],["radish"],[]],[9,1,"plant chives",[],[],[]],[9,1,"end",["carrot"],[],[]],[10,2,"plant okra out-of-season",[],[],[]],[10,2,"sell 1 2",["strawberry"],["mint","mint"],[]],[11,3,"buy boost",[],[],[]],[11,3,"sell 1 2 4 boost",["posy","tomatillo","peony","asparagus","zucchini","cantaloupe","tomatillo","asparagus","sunflower","sunflower"],["okra","radish","basil"],["stew-pot"]],[12,0,"plant sunflower",[],[],[]],[12,0,"sell 1 2",["sweet-corn"],["saffron","sweet-pea"],[]],[13,1,"sell 1 2 3 4",["jam-jar"],["watermelon","sweet-pea","pansy","chives"],["potpourri"]],[13,1,"plant sweet-corn",["zinnia"],[],[]],[14,2,"plant cantaloupe",[],[],[]],[14,2,"plant zinnia",["sweet-corn"],[],[]],[15,3,"plant sunflower",[],[],[]],[15,3,"plant sweet-corn",["zinnia"],[],[]],[16,0,"buy out-of-season",[],[],[]],[16,0,"plant peony out-of-season",["marigold"],[],[]],[17,1,"buy out-of-season",[],[],[]],[17,1,"plant asparagus out-of-season",["dill"],[],[]],[18,2,"buy boost",[],[],[]],[18,2,"draw",["lemongrass","wasabi"],[],[]],[19,3,"buy out-of-season",[],[],[]],[19,3,"plant wasabi out-of-season",["cantaloupe"],[],[]],[20,0,"plant cantaloupe",[],[],[]],[20,0,"sell 4",["zucchini"],["carrot"],[]],[21,1,"plant zucchini",[],[],[]],[21,1,"plant marigold",["wasabi"],[],[]],[22,2,"sell 1 2 3 4 boost",["market-stall"],["cantaloupe","zinnia","tomato","okra"],["jam-jar"]],[22,2,"plant lemongrass",["dill"],[],[]],[23,3,"buy boost",[],[],[]],[23,3,"end",["kale","aster","apple","ginger","sage","sage","hibiscus","papaya","cilantro"],[],[]],[24,0,"plant kale",[],[],[]],[24,0,"draw",["raspberry","tulip"],[],[]],[25,1,"sell 1 3 4",[],["sweet-corn","zucchini","marigold"],[]],[25,1,"plant apple",["cilantro"],[],[]],[26,2,"plant sage",[],[],[]],[26,2,"plant sage",["tulip"],[],[]],[27,3,"sell 1 2 3 4 boost",["picnic"],["sunflower","sweet-corn","strawberry","wasabi"],["market-stall"]],[27,3,"plant tulip",["spinach"],[],[]],[28,0,"sell 1 2 3 boost",["soup-kettle"],["peony","cantaloupe","sunflower"],["posy"]],[28,0,"plant aster",["garlic"],[],[]],[29,1,"buy out-of-season",[],[],[]],[29,1,"plant ginger out-of-season",["raspberry"],[],[]],[30,2,"plant cilantro",[],[],[]],[30,2,"sell 1",["hibiscus"],["lemongrass"],[]],[31,3,"buy out-of-season",[],[],[]],[31,3,"plant hibiscus out-of-season",["spinach"],[],[]],[32,0,"plant cilantro",[],[],[]],[32,0,"plant spinach",["ginger"],[],[]],[33,1,"plant garlic",[],[],[]],[33,1,"sell 2",["kale"],["asparagus"],[]],[34,2,"plant kale",[],[],[]],[34,2,"sell 2 3 4",["apple"],["sage","sage","cilantro"],[]],[35,3,"plant apple",[],[],[]],[35,3,"buy boost",["corn-salad","gooseberry","chervil","snowdrop","pineapple","corn-salad","eggplant","broad-bean","gooseberry"],[],[]],[36,0,"buy boost",[],[],[]],[36,0,"sell 1 2 3 4 boost",["herbal-tea","redcurrant"],["aster","cilantro","spinach","kale"],["soup-kettle"]],[37,1,"plant redcurrant",[],[],[]],[37,1,"sell 1",["chervil"],["apple"],[]],[38,2,"buy out-of-season",[],[],[]],[38,2,"plant pineapple out-of-season",["jasmine"],[],[]],[39,3,"plant broad-bean",[],[],[]],[39,3,"sell 1 2",["snowdrop"],["tulip","hibiscus"],[]],[40,0,"plant gooseberry",[],[],[]],[40,0,"plant gooseberry",["broad-bean"],[],[]],[41,1,"plant chervil",[],[],[]],[41,1,"buy boost",["primrose"],[],[]],[42,2,"plant chervil",[],[],[]],[42,2,"plant primrose",["primrose"],[],[]],[43,3,"plant primrose",[],[],[]],[43,3,"buy out-of-season",["cress"],[],[]],[44,0,"buy boost",[],[],[]],[44,0,"sell 1 2 boost",["cress"],["gooseberry","gooseberry"],[]],[45,1,"sell 1 2 3 4 boost",["harvest-feast"],["chervil","redcurrant","ginger","garlic"],["salsa"]],[45,1,"end",["redcurrant"],[],[]],[46,2,"buy boost",[],[],[]],[46,2,"sell 1 2 3 4 boost",["hellebore"],["kale","pineapple","chervil","primrose"],[]],[47,3,"sell 1 3 4 boost",[],["primrose","apple","broad-bean"],[]],[47,3,"end",[],[],[]]],"edition":"1023e73d"}},"ended":false,"hinted":false,"turn":99,"revision":3,"call":1,"called":[],"notices":[],"due":1767225780.0,"hurried":true,"warned":false,"parked_at":null,"end_vote":null,"no_vote_until":0.0}');
INSERT INTO "seasons" VALUES('bbfb99a212b9',1,'{"format":1,"id":"bbfb99a212b9","guild":1456074443980800024,"channel":1456074443980800140,"game":"treasure","secret":"5-2","size":4,"pace":"live","level":"normal","options":{"purse":16},"hints":null,"seats":[{"name":"Ann","user":1456074443980800028,"guest":false,"away":false,"moved":true,"missed":0},{"name":"Bo","user":1456074443980800029,"guest":false,"away":false,"moved":true,"missed":0},{"name":"Juniper","user":null,"guest":false,"away":false,"moved":false,"missed":0},{"name":"Tansy","user":null,"guest":false,"away":false,"moved":false,"missed":0}],"waiting":[],"match":{"secret":"5-2","rivals":[false,false,true,true],"wins":[0,0,1,0],"season_number":1,"game":{"options":{"target":5,"more_actions":false},"first":0,"players":[{"hand":[],"treasures":1,"protected":false,"skipping":false},{"hand":[],"treasures":2,"protected":false,"skipping":false},{"hand":["trade","trade"],"treasures":5,"protected":false,"skipping":false},{"hand":["protect"],"treasures":0,"protected":true,"skipping":false}],"deck":["double-draw","double-draw","trade","trap","trap","treasure"],"discards":["double-draw","trap","treasure","lose-a-turn","lose-a-turn","trap","protect","steal","trap","steal","lose-a-turn","steal"],"turn":26,"drawn":true,"dealt":[["double-draw","double-draw","steal"],["trap","treasure","protect"],["lose-a-turn","trap","treasure"],["treasure","lose-a-turn","trade"]],"played":[["draw",["trade"]],["steal 4",[]],["draw",["double-draw"]],["double-draw",["trap","treasure"]],["draw",["steal"]],["steal 1",[]],["draw",["treasure"]],["lose-a-turn 3",[]],["draw",["treasure"]],["double-draw",["treasure","treasure"]],["draw",["treasure"]],["protect",[]],["draw",["trade"]],["trade 1 trade",["double-draw"]],["draw",["lose-a-turn"]],["lose-a-turn 2",[]],["draw",["steal"]],["steal 1",[]],["draw",["protect"]],["double-draw",["trap","protect"]],["draw",["trap"]],["trade 3 trade",["lose-a-turn"]],["draw",["treasure"]],["draw",["double-draw"]],["double-draw",["treasure","steal"]],["draw",["lose-a-turn"]],["protect",[]],["draw",["trap"]],["lose-a-turn 3",[]],["draw",["lose-a-turn"]],["lose-a-turn 4",[]],["draw",["trap"]],["draw",["treasure"]],["draw",["steal"]],["steal 2",[]],["draw",["trap"]],["lose-a-turn 2",[]],["draw",["steal"]],["steal 2",[]],["draw",["trade"]],["steal 2",[]]],"events":[[0,0,"drew",null,"trade",null],[0,0,"stole",3,null,null],[1,1,"drew",null,"double-draw",null],[1,1,"doubled",null,null,null],[1,1,"trapped",null,null,null],[1,1,"found",null,null,null],[2,2,"drew",null,"steal",null],[2,2,"stole",0,null,null],[3,3,"found",null,null,null],[3,3,"stalled",2,null,null],[4,0,"found",null,null,null],[4,0,"doubled",null,null,null],[4,0,"found",null,null,null],[4,0,"found",null,null,null],[5,1,"found",null,null,null],[5,1,"protected",null,null,null],[6,2,"skipped",null,null,null],[7,3,"drew",null,"trade",null],[7,3,"traded",0,"double-draw","trade"],[8,0,"drew",null,"lose-a-turn",null],[8,0,"stalled",1,null,null],[9,1,"skipped",null,null,null],[10,2,"drew",null,"steal",null],[10,2,"stole",0,null,null],[11,3,"drew",null,"protect",null],[11,3,"doubled",null,null,null],[11,3,"trapped",null,null,null],[11,3,"drew",null,"protect",null],[12,0,"trapped",null,null,null],[12,0,"traded",2,"lose-a-turn","trade"],[13,1,"found",null,null,null],[14,2,"reshuffled",null,null,null],[14,2,"drew",null,"double-draw",null],[14,2,"doubled",null,null,null],[14,2,"found",null,null,null],[14,2,"drew",null,"steal",null],[15,3,"drew",null,"lose-a-turn",null],[15,3,"protected",null,null,null],[16,0,"trapped",null,null,null],[16,0,"stalled",2,null,null],[17,1,"drew",null,"lose-a-turn",null],[17,1,"stalled",3,null,null],[18,2,"skipped",null,null,null],[19,3,"skipped",null,null,null],[20,0,"trap_harmless",null,null,null],[21,1,"found",null,null,null],[22,2,"drew",null,"steal",null],[22,2,"steal_blocked",1,null,null],[23,3,"trap_harmless",null,null,null],[23,3,"stalled",1,null,null],[24,0,"drew",null,"steal",null],[24,0,"stole",1,null,null],[25,1,"skipped",null,null,null],[26,2,"drew",null,"trade",null],[26,2,"stole",1,null,null]]}},"ended":false,"hinted":false,"turn":42,"revision":3,"call":1,"called":[],"notices":[],"due":1767225780.0,"hurried":true,"warned":false,"parked_at":null,"end_vote":null,"no_vote_until":0.0}');
INSERT INTO "seasons" VALUES('cb6b0b317a47',1,'{"format":1,"id":"cb6b0b317a47","guild":1456074443980800024,"channel":1456074443980800180,"game":"bonsai","secret":"5-3","size":2,"pace":"live","level":"normal","options":{"purse":16},"hints":null,"seats":[{"name":"Ann","user":1456074443980800028,"guest":false,"away":false,"moved":true,"missed":0},{"name":"Bo","user":1456074443980800029,"guest":false,"away":false,"moved":true,"missed":0}],"waiting":[],"match":{"secret":"5-3","rivals":[false,false],"wins":[1,0],"season_number":1,"board":{"gardeners":[{"deck_name":"raid","score":64,"pool":[7,0,0,2,4],"hand":[],"deck":["burning-glass","car-park-buddleia","copper-beech","forge-juniper","gnome-sentry","gnome-sentry","heatwave","wired-larch"],"discards":["burning-glass","car-park-buddleia","copper-wire","gnome-sentry","kenghis-ghans-stampede","noda-obunagas-night-raid","particularly-auspicious-sunrise","pea-catapult"],"armed":[],"drawn":61},{"deck_name":"monsoon","score":54,"pool":[0,9,0,0,4],"hand":["bapoleon-nonapartes-retreat","bapoleon-nonapartes-retreat","burning-glass","deer-scarer","particularly-auspicious-sunrise","particularly-auspicious-sunrise","red-maple","red-maple","silver-trowel","weeping-wisteria"],"deck":["bapoleon-nonapartes-retreat","borrowed-hosepipe","concave-cutters","concave-cutters","fine-watering-can","heatwave","pea-catapult","pea-catapult","scrap-heron","scrap-heron","swamp-cypress","swamp-cypress","swamp-cypress","wuke-of-dellingtons-downpour"],"discards":[],"armed":["play particularly-auspicious-sunrise"],"drawn":67}],"first":0,"timed":0,"gardens":1,"turn":14,"over":true,"pieces":{"5":[5,1,"deer-scarer",[0,2,0,0,2],0]},"planted_ever":17,"tree_planted":true,"offers":[],"moments":[["rival_presents",0,17]]},"last_decks":["deck raid","deck monsoon"],"moves":[[0,"deck raid"],[0,"plant firethorn"],[0,"sacrifice firethorn:fire"],[0,"play copper-wire #1 2"],[0,"sacrifice noda-obunagas-night-raid:iron"],[0,"arm play noda-obunagas-night-raid"],[0,"end"],[1,"deck monsoon"],[1,"plant drainpipe-willow"],[1,"sacrifice silver-trowel:iron fine-watering-can:iron wuke-of-dellingtons-downpour:water swamp-cypress:wood pea-catapult:wood noratio-helsons-blind-eye:water burning-glass:fire bapoleon-nonapartes-retreat:water"],[1,"balance #2 3"],[1,"end"],[0,"plant wired-larch"],[0,"play silver-trowel #1 2"],[0,"sacrifice gnome-sentry:fire heatwave:fire particularly-auspicious-sunrise:fire silver-trowel:iron"],[0,"balance #1 4"],[0,"arm play noda-obunagas-night-raid"],[0,"arm play whispering-campaign"],[0,"end"],[1,"plant silver-birch"],[1,"plant deer-scarer"],[1,"balance #5 2"],[1,"sacrifice bapoleon-nonapartes-retreat:water bapoleon-nonapartes-retreat:water fine-watering-can:iron weeping-wisteria:fire red-maple:earth noratio-helsons-blind-eye:water"],[1,"balance #4 4"],[1,"arm play particularly-auspicious-sunrise"],[1,"end"],[0,"plant car-park-buddleia"],[0,"sacrifice forge-juniper:wood forge-juniper:wood car-park-buddleia:wood copper-wire:iron"],[0,"balance #3 4"],[0,"arm play tun-szus-ambush"],[0,"arm play whispering-campaign"],[0,"end"],[1,"plant hot-spring-plum"],[1,"plant paper-pagoda"],[1,"sacrifice weeping-wisteria:fire particularly-auspicious-sunrise:fire"],[1,"balance #8 3"],[1,"play borrowed-hosepipe"],[1,"sacrifice swamp-cypress:wood silver-trowel:iron red-maple:earth"],[1,"end"],[0,"plant forge-juniper"],[0,"sacrifice pea-catapult:wood"],[0,"play pea-catapult #8"],[0,"play horseshoe-magnet"],[0,"sacrifice burning-glass:fire kenghis-ghans-stampede:fire kenghis-ghans-stampede:fire"],[0,"balance #9 4"],[0,"arm play seed-bomb"],[0,"end"],[1,"plant silver-birch"],[1,"play burning-glass #7 3"],[1,"play wuke-of-dellingtons-downpour"],[1,"sacrifice red-maple:earth scrap-heron:iron heatwave:fire deer-scarer:water"],[1,"balance #10 3"],[1,"end"],[0,"plant copper-beech"],[0,"play horseshoe-magnet"],[0,"sacrifice copper-beech:earth gnome-sentry:fire firethorn:fire burning-glass:fire"],[0,"balance #6 2"],[0,"balance #11 3"],[0,"arm play seed-bomb"],[0,"end"],[1,"plant drainpipe-willow"],[1,"sacrifice wuke-of-dellingtons-downpour:water scrap-heron:iron pea-catapult:wood pea-catapult:wood concave-cutters:iron concave-cutters:iron borrowed-hosepipe:water"],[1,"end"],[0,"plant forge-juniper"],[0,"sacrifice wired-larch:fire gnome-sentry:fire gnome-sentry:fire forge-juniper:wood burning-glass:fire"],[0,"balance #13 2"],[0,"arm play tun-szus-ambush"],[0,"arm play whispering-campaign"],[0,"end"],[1,"plant weeping-wisteria"],[1,"play silver-trowel #12 2"],[1,"play noratio-helsons-blind-eye"],[1,"sacrifice weeping-wisteria:fire swamp-cypress:wood swamp-cypress:wood swamp-cypress:wood heatwave:fire"],[1,"balance #12 3"],[1,"end"],[0,"plant firethorn"],[0,"play kenghis-ghans-stampede"],[0,"sacrifice copper-beech:earth silver-trowel:iron heatwave:fire gnome-sentry:fire car-park-buddleia:wood burning-glass:fire"],[0,"balance #15 3"],[0,"end"],[1,"plant red-maple"],[1,"sacrifice scrap-heron:iron"],[1,"play fine-watering-can #16 4"],[1,"play noratio-helsons-blind-eye"],[1,"sacrifice burning-glass:fire fine-watering-can:water bapoleon-nonapartes-retreat:water bapoleon-nonapartes-retreat:water bapoleon-nonapartes-retreat:water"],[1,"balance #16 6"],[1,"end"],[0,"plant firethorn"],[0,"play silver-trowel #17 3"],[0,"sacrifice pea-catapult:wood particularly-auspicious-sunrise:fire noda-obunagas-night-raid:iron kenghis-ghans-stampede:fire gnome-sentry:fire copper-wire:iron car-park-buddleia:wood burning-glass:fire"],[0,"balance #17 5"]],"events":[["turn",0,"",1,[],""],["deck",0,"raid",0,[],""],["planted",0,"firethorn",0,[],""],["sacrificed",0,"",0,[1,0,0,0,0],""],["played",0,"copper-wire",0,[],""],["piles",0,"firethorn",0,[0,0,0,2,0],"copper-wire"],["sacrificed",0,"",0,[0,0,0,1,0],""],["turn",1,"",1,[],""],["deck",1,"monsoon",0,[],""],["planted",1,"drainpipe-willow",0,[],""],["pool",1,"",0,[0,1,0,0,0],"drainpipe-willow"],["sacrificed",1,"",0,[1,3,0,2,2],""],["piles",1,"drainpipe-willow",0,[0,1,0,2,0],""],["presented",1,"drainpipe-willow",6,[0,3,0,3,0],""],["fired",0,"noda-obunagas-night-raid",0,[],""],["pool",1,"",0,[0,-2,0,0,0],"noda-obunagas-night-raid"],["pool",0,"",0,[0,0,0,2,0],"noda-obunagas-night-raid"],["turn",0,"",2,[],""],["planted",0,"wired-larch",0,[],""],["played",0,"silver-trowel",0,[],""],["piles",0,"firethorn",0,[0,0,2,0,0],"silver-trowel"],["sacrificed",0,"",0,[3,0,0,1,0],""],["piles",0,"firethorn",0,[3,0,0,2,0],""],["presented",0,"firethorn",12,[4,0,4,4,0],""],["turn",1,"",2,[],""],["planted",1,"silver-birch",0,[],""],["planted",1,"deer-scarer",0,[],""],["piles",1,"deer-scarer",0,[0,0,0,0,1],""],["sacrificed",1,"",0,[1,3,1,1,0],""],["piles",1,"silver-birch",0,[0,3,0,1,0],""],["presented",1,"silver-birch",8,[0,4,0,4,0],""],["fired",0,"noda-obunagas-night-raid",0,[],""],["pool",1,"",0,[-2,0,0,0,0],"noda-obunagas-night-raid"],["pool",0,"",0,[0,0,0,2,0],"noda-obunagas-night-raid"],["fired",0,"whispering-campaign",0,[],""],["scored",0,"",2,[],"whispering-campaign"],["turn",0,"",3,[],""],["planted",0,"car-park-buddleia",0,[],""],["pool",1,"",0,[0,-1,0,0,0],"car-park-buddleia"],["sacrificed",0,"",0,[0,0,0,1,3],""],["piles",0,"wired-larch",0,[0,0,0,2,3],""],["presented",0,"wired-larch",8,[0,0,0,4,4],""],["turn",1,"",3,[],""],["pool",1,"",0,[0,1,0,0,0],"deer-scarer"],["planted",1,"hot-spring-plum",0,[],""],["fired",0,"tun-szus-ambush",0,[],""],["piles",1,"hot-spring-plum",0,[0,-1,0,0,0],"tun-szus-ambush"],["planted",1,"paper-pagoda",0,[],""],["sacrificed",1,"",0,[2,0,0,0,0],""],["piles",1,"paper-pagoda",0,[2,0,0,0,0],""],["played",1,"borrowed-hosepipe",0,[],""],["piles",1,"hot-spring-plum",0,[0,2,0,0,0],"borrowed-hosepipe"],["sacrificed",1,"",0,[0,0,1,1,1],""],["turn",0,"",4,[],""],["planted",0,"forge-juniper",0,[],""],["sacrificed",0,"",0,[0,0,0,0,1],""],["played",0,"pea-catapult",0,[],""],["broken",1,"paper-pagoda",0,[],""],["drew",0,"",1,[],"pea-catapult"],["played",0,"horseshoe-magnet",0,[],""],["pool",1,"",0,[0,0,0,-1,0],"horseshoe-magnet"],["pool",0,"",0,[0,0,0,1,0],"horseshoe-magnet"],["sacrificed",0,"",0,[3,0,0,0,0],""],["piles",0,"forge-juniper",0,[3,0,0,2,0],""],["presented",0,"forge-juniper",8,[4,0,0,4,0],""],["pool",0,"",0,[0,0,0,1,0],"forge-juniper"],["turn",1,"",4,[],""],["pool",1,"",0,[0,1,0,0,0],"deer-scarer"],["planted",1,"silver-birch",0,[],""],["fired",0,"seed-bomb",0,[],""],["piles",1,"silver-birch",0,[0,0,1,0,0],"seed-bomb"],["played",1,"burning-glass",0,[],""],["piles",1,"hot-spring-plum",0,[3,0,0,0,0],"burning-glass"],["presented",1,"hot-spring-plum",8,[4,4,0,0,0],""],["fired",0,"whispering-campaign",0,[],""],["scored",0,"",2,[],"whispering-campaign"],["played",1,"wuke-of-dellingtons-downpour",0,[],""],["piles",1,"silver-birch",0,[0,2,0,0,0],"wuke-of-dellingtons-downpour"],["sacrificed",1,"",0,[1,1,1,1,0],""],["piles",1,"silver-birch",0,[0,0,2,0,0],""],["presented",1,"silver-birch",9,[0,3,3,3,0],""],["turn",0,"",5,[],""],["planted",0,"copper-beech",0,[],""],["played",0,"horseshoe-magnet",0,[],""],["pool",1,"",0,[0,0,0,-1,0],"horseshoe-magnet"],["pool",0,"",0,[0,0,0,1,0],"horseshoe-magnet"],["sacrificed",0,"",0,[3,0,1,0,0],""],["piles",0,"car-park-buddleia",0,[0,0,1,0,0],""],["presented",0,"car-park-buddleia",4,[0,0,2,2,0],""],["piles",0,"copper-beech",0,[0,0,0,2,0],""],["presented",0,"copper-beech",6,[3,0,0,3,0],""],["turn",1,"",5,[],""],["pool",1,"",0,[0,1,0,0,0],"deer-scarer"],["planted",1,"drainpipe-willow",0,[],""],["pool",1,"",0,[0,1,0,0,0],"drainpipe-willow"],["fired",0,"seed-bomb",0,[],""],["piles",1,"drainpipe-willow",0,[0,0,1,0,0],"seed-bomb"],["sacrificed",1,"",0,[0,2,0,3,2],""],["turn",0,"",6,[],""],["planted",0,"forge-juniper",0,[],""],["sacrificed",0,"",0,[4,0,0,0,1],""],["piles",0,"forge-juniper",0,[1,0,0,0,0],""],["presented",0,"forge-juniper",4,[2,0,0,2,0],""],["pool",0,"",0,[0,0,0,1,0],"forge-juniper"],["turn",1,"",6,[],""],["pool",1,"",0,[0,1,0,0,0],"deer-scarer"],["planted",1,"weeping-wisteria",0,[],""],["fired",0,"tun-szus-ambush",0,[],""],["piles",1,"weeping-wisteria",0,[0,-1,0,0,0],"tun-szus-ambush"],["presented",1,"weeping-wisteria",2,[0,1,0,0,1],""],["fired",0,"whispering-campaign",0,[],""],["scored",0,"",2,[],"whispering-campaign"],["played",1,"silver-trowel",0,[],""],["piles",1,"drainpipe-willow",0,[0,0,2,0,0],"silver-trowel"],["played",1,"noratio-helsons-blind-eye",0,[],""],["drew",1,"",1,[],"noratio-helsons-blind-eye"],["sacrificed",1,"",0,[2,0,0,0,3],""],["piles",1,"drainpipe-willow",0,[0,1,0,2,0],""],["presented",1,"drainpipe-willow",9,[0,3,3,3,0],""],["turn",0,"",7,[],""],["planted",0,"firethorn",0,[],""],["pool",1,"",0,[0,-1,0,0,0],"firethorn"],["played",0,"kenghis-ghans-stampede",0,[],""],["pool",1,"",0,[0,0,0,0,-3],"kenghis-ghans-stampede"],["sacrificed",0,"",0,[3,0,1,1,1],""],["piles",0,"firethorn",0,[2,0,1,0,0],""],["presented",0,"firethorn",6,[3,0,3,0,0],""],["turn",1,"",7,[],""],["pool",1,"",0,[0,1,0,0,0],"deer-scarer"],["planted",1,"red-maple",0,[],""],["sacrificed",1,"",0,[0,0,0,1,0],""],["played",1,"fine-watering-can",0,[],""],["piles",1,"red-maple",0,[0,4,0,0,0],"fine-watering-can"],["played",1,"noratio-helsons-blind-eye",0,[],""],["drew",1,"",1,[],"noratio-helsons-blind-eye"],["sacrificed",1,"",0,[1,4,0,0,0],""],["piles",1,"red-maple",0,[4,1,0,0,0],""],["presented",1,"red-maple",12,[6,6,0,0,0],""],["turn",0,"",8,[],""],["planted",0,"firethorn",0,[],""],["pool",1,"",0,[0,-1,0,0,0],"firethorn"],["played",0,"silver-trowel",0,[],""],["piles",0,"firethorn",0,[0,0,3,0,0],"silver-trowel"],["sacrificed",0,"",0,[4,0,0,2,2],""],["piles",0,"firethorn",0,[4,0,0,0,0],""],["presented",0,"firethorn",10,[5,0,5,0,0],""]],"checkpoint":null},"ended":false,"hinted":false,"turn":82,"revision":3,"call":1,"called":[],"notices":[],"due":1767225780.0,"hurried":true,"warned":false,"parked_at":null,"end_vote":null,"no_vote_until":0.0}');
CREATE TABLE servers (guild INTEGER PRIMARY KEY, settings TEXT NOT NULL);
INSERT INTO "servers" VALUES(1456074443980800024,'{"purse":30,"plant_home":1456074443980800180}');
CREATE TABLE sitters (
    user INTEGER NOT NULL,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user, table_id)
) WITHOUT ROWID;
INSERT INTO "sitters" VALUES(1456074443980800028,'5a6567d70c51');
INSERT INTO "sitters" VALUES(1456074443980800029,'5a6567d70c51');
INSERT INTO "sitters" VALUES(1456074443980800028,'bbfb99a212b9');
INSERT INTO "sitters" VALUES(1456074443980800029,'bbfb99a212b9');
INSERT INTO "sitters" VALUES(1456074443980800028,'cb6b0b317a47');
INSERT INTO "sitters" VALUES(1456074443980800029,'cb6b0b317a47');
INSERT INTO "sitters" VALUES(1456074443980800028,'d55a01113497');
INSERT INTO "sitters" VALUES(1456074443980800029,'d55a01113497');
CREATE TABLE standings (
    user INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    game TEXT NOT NULL,
    points INTEGER, -- NULL until a Season has been rated
    standing TEXT NOT NULL,
    PRIMARY KEY (user, guild, game)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(1456074443980800028,1456074443980800024,'bonsai',1031,'{"name":"Ann","seasons":1,"trophies":1,"matches":1,"best":64,"gold":0,"plants":{"firethorn":3,"wired-larch":1,"car-park-buddleia":1,"forge-juniper":2,"copper-beech":1},"rating":[26.358302091238556,4.899455590142128],"rated":1,"change":31,"verdict":"rated"}');
INSERT INTO "standings" VALUES(1456074443980800028,1456074443980800024,'garden-glory',1002,'{"name":"Ann","seasons":1,"trophies":0,"matches":1,"best":124,"gold":0,"plants":{"saffron":1,"sweet-pea":1,"radish":1,"carrot":1,"sunflower":1,"peony":1,"cantaloupe":1,"kale":1,"aster":1,"cilantro":1,"spinach":1,"gooseberry":2},"rating":[24.81092204567125,4.844168005559932],"rated":1,"change":2,"verdict":"rated"}');
INSERT INTO "standings" VALUES(1456074443980800028,1456074443980800024,'root-rivals',1036,'{"name":"Ann","seasons":1,"trophies":1,"matches":1,"best":64,"gold":13,"plants":{"bamboo":1,"rose":2},"rating":[26.701701588958752,4.956710752745812],"rated":1,"change":36,"verdict":"rated"}');
INSERT INTO "standings" VALUES(1456074443980800028,1456074443980800024,'treasure',1002,'{"name":"Ann","seasons":1,"trophies":0,"matches":1,"best":1,"gold":0,"plants":{},"rating":[24.81092204567125,4.844168005559932],"rated":1,"change":2,"verdict":"rated"}');
INSERT INTO "standings" VALUES(1456074443980800029,1456074443980800024,'bonsai',977,'{"name":"Bo","seasons":1,"trophies":0,"matches":1,"best":54,"gold":0,"plants":{"drainpipe-willow":2,"silver-birch":2,"hot-spring-plum":1,"weeping-wisteria":1,"red-maple":1},"rating":[23.641697908761444,4.899455590142128],"rated":1,"change":-23,"verdict":"rated"}');
INSERT INTO "standings" VALUES(1456074443980800029,1456074443980800024,'garden-glory',1023,'{"name":"Bo","seasons":1,"trophies":0,"matches":1,"best":131,"gold":0,"plants":{"watermelon":1,"sweet-pea":1,"pansy":1,"chives":1,"sweet-corn":1,"asparagus":1,"zucchini":1,"marigold":1,"apple":1,"ginger":1,"garlic":1,"redcurrant":1,"chervil":1},"rating":[25.94538977164375,4.904071194103441],"rated":1,"change":23,"verdict":"rated"}');
INSERT INTO "standings" VALUES(1456074443980800029,1456074443980800024,'root-rivals',957,'{"name":"Bo","seasons":1,"trophies":0,"matches":1,"best":56,"gold":0,"plants":{"oak":1,"bamboo":1,"rose":1},"rating":[22.54198659372625,4.844168005559932],"rated":1,"change":-43,"verdict":"rated"}');
INSERT INTO "standings" VALUES(1456074443980800029,1456074443980800024,'treasure',1023,'{"name":"Bo","seasons":1,"trophies":0,"matches":1,"best":2,"gold":0,"plants":{},"rating":[25.94538977164375,4.904071194103441],"rated":1,"change":23,"verdict":"rated"}');
CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('open', 'ended', 'unreadable')),
    revision INTEGER NOT NULL,
    wake_at REAL,
    updated_at REAL NOT NULL,
    -- The revision that the channel shows, with no older post left to retire.
    shown INTEGER NOT NULL DEFAULT 0,
    post TEXT NOT NULL DEFAULT '{}',
    snapshot TEXT NOT NULL
);
INSERT INTO "tables" VALUES('d55a01113497',1456074443980800024,1456074443980800031,'open',9,1767225720.0,1767225600.0,9,'{"message":1456074443980800096,"serial":8,"revision":9,"call":7,"turn":44,"season":2,"retiring":{}}','{"format":1,"id":"d55a01113497","guild":1456074443980800024,"channel":1456074443980800031,"game":"root-rivals","secret":"5-0","size":4,"pace":"live","level":"normal","options":{"purse":16},"hints":null,"seats":[{"name":"Ann","user":1456074443980800028,"guest":false,"away":false,"moved":true,"missed":0},{"name":"Bo","user":1456074443980800029,"guest":false,"away":false,"moved":true,"missed":0},{"name":"Moss","user":null,"guest":false,"away":false,"moved":false,"missed":0},{"name":"Juniper","user":null,"guest":false,"away":false,"moved":false,"missed":0}],"waiting":[],"match":{"secret":"5-0","starting_purse":16,"gardeners":[{"purse":18,"personality":null,"trophies":1,"losses":0,"out":false,"switched":false},{"purse":5,"personality":null,"trophies":0,"losses":1,"out":false,"switched":false},{"purse":10,"personality":"purist","trophies":0,"losses":1,"out":false,"switched":false},{"purse":7,"personality":"guardian","trophies":0,"losses":1,"out":false,"switched":false}],"order":[3,1,0,2],"season":{"dealt":[["rose","bamboo","compost","compost","mulch"],["rose","oak","mulch","mulch","compost"],["oak","rose","graft","mulch","graft"],["oak","rose","graft","compost","graft"]],"hands":[["compost","compost","mulch","mulch","compost"],["oak","mulch","mulch","fence","bamboo"],["bamboo","oak","bamboo","graft","rose"],["graft","compost","graft","oak","rose"]],"deck":["bamboo","bamboo","bamboo","compost","graft","graft","mulch","oak","oak","rose","rose"],"discards":["rose","compost","greenhouse"],"gardens":[[[["rose",7,0,false,false,false,false],["bamboo",3,0,false,false,false,false],["bamboo",5,0,false,false,false,false]],false],[[[null,0,0,false,false,false,false],["rose",8,0,false,false,false,false],[null,0,0,false,false,false,false]],false],[[[null,0,0,false,false,false,false],[null,0,0,false,false,false,false],["rose",10,0,false,false,false,false]],false],[[["rose",9,0,false,false,false,false],["oak",10,0,false,false,false,false],[null,0,0,false,false,false,false]],false]],"turns":[[["garden","bamboo",[2],[]],["bamboo"]],[["craft","greenhouse",[],["mulch","mulch"]],["mulch"]],[["garden","rose",[2],[]],["bamboo"]],[["garden","rose",[0],[]],["oak"]],[["garden","bamboo",[1],[]],["mulch"]],[["garden","rose",[1],[]],["mulch"]],[["tend","",[],[]],["bamboo","oak","bamboo","graft","rose"]],[["garden","oak",[1],[]],["rose"]],[["garden","rose",[0],[]],["compost"]],[["craft","fence",[],["compost","greenhouse"]],["bamboo"]]]},"season_number":2,"pot":20,"house":4,"brought_in":64,"taken_away":0},"ended":false,"hinted":false,"turn":44,"revision":9,"call":7,"called":[1456074443980800028],"notices":[],"due":1767225780.0,"hurried":true,"warned":false,"parked_at":null,"end_vote":null,"no_vote_until":0.0}');
INSERT INTO "tables" VALUES('5a6567d70c51',1456074443980800024,1456074443980800098,'open',9,1767225720.0,1767225600.0,9,'{"message":1456074443980800134,"serial":4,"revision":9,"call":3,"turn":111,"season":2,"retiring":{}}','{"format":1,"id":"5a6567d70c51","guild":1456074443980800024,"channel":1456074443980800098,"game":"garden-glory","secret":"5-1","size":4,"pace":"live","level":"normal","options":{"purse":16},"hints":null,"seats":[{"name":"Ann","user":1456074443980800028,"guest":false,"away":false,"moved":true,"missed":0},{"name":"Bo","user":1456074443980800029,"guest":false,"away":false,"moved":true,"missed":0},{"name":"Nettle","user":null,"guest":false,"away":false,"moved":false,"missed":0},{"name":"Yarrow","user":null,"guest":false,"away":false,"moved":false,"missed":0}],"waiting":[],"match":{"secret":"5-1","rivals":[false,false,true,true],"wins":[0,0,0,1],"season_number":2,"game":{"setup":[4,false,false],"first":1,"gardeners":[{"score":5,"hand":["strawberry","saffron","sweet-pea","pansy"],"box":[null,null,null,null],"tokens":["boost"],"bundles":[]},{"score":2,"hand":["sweet-pea","okra","chives","basil","chives"],"box":[null,null,null,null],"tokens":[],"bundles":[]},{"score":5,"hand":["radish","pansy"],"box":[["tomato",3],["basil",1],null,null],"tokens":[],"bundles":[]},{"score":2,"hand":["okra","watermelon"],"box":[["watermelon",3],null,null,null],"tokens":[],"bundles":[]}],"deck":["herbal-tea","jam-jar","market-stall","picnic","posy","potpourri","soup-kettle"],"offers":["stew-pot","harvest-feast","salsa"],"pile":["carrot","carrot","mint","mint","radish","saffron","strawberry","tomato"],"sold":[],"turn":3,"actions":1,"dealt":["2","boost","swap","extra-draw","swap","stew-pot","harvest-feast","salsa","strawberry","saffron","watermelon","sweet-pea","radish","tomato","chives","okra","okra"],"events":[[0,1,"buy extra-draw",[],[],[]],[0,1,"swap okra 4",["okra"],[],[]],[0,1,"extra-draw",["chives"],[],[]],[0,1,"draw",["basil","basil"],[],[]],[1,2,"plant tomato",[],[],[]],[1,2,"extra-draw",["pansy"],[],[]],[1,2,"plant basil",["watermelon"],[],[]],[2,3,"swap chives 2",["watermelon"],[],[]],[2,3,"buy out-of-season",[],[],[]],[2,3,"plant watermelon out-of-season",["sweet-pea"],[],[]],[3,0,"draw",["pansy"],[],[]]],"edition":"1023e73d"}},"ended":false,"hinted":false,"turn":111,"revision":9,"call":3,"called":[1456074443980800028],"notices":[],"due":1767225780.0,"hurried":true,"warned":false,"parked_at":null,"end_vote":null,"no_vote_until":0.0}');
INSERT INTO "tables" VALUES('bbfb99a212b9',1456074443980800024,1456074443980800140,'open',9,1767225720.0,1767225600.0,9,'{"message":1456074443980800178,"serial":6,"revision":9,"call":5,"turn":56,"season":2,"retiring":{}}','{"format":1,"id":"bbfb99a212b9","guild":1456074443980800024,"channel":1456074443980800140,"game":"treasure","secret":"5-2","size":4,"pace":"live","level":"normal","options":{"purse":16},"hints":null,"seats":[{"name":"Ann","user":1456074443980800028,"guest":false,"away":false,"moved":true,"missed":0},{"name":"Bo","user":1456074443980800029,"guest":false,"away":false,"moved":true,"missed":0},{"name":"Juniper","user":null,"guest":false,"away":false,"moved":false,"missed":0},{"name":"Tansy","user":null,"guest":false,"away":false,"moved":false,"missed":0}],"waiting":[],"match":{"secret":"5-2","rivals":[false,false,true,true],"wins":[0,0,1,0],"season_number":2,"game":{"options":{"target":5,"more_actions":false},"first":1,"players":[{"hand":["trade"],"treasures":2,"protected":false,"skipping":false},{"hand":[],"treasures":0,"protected":true,"skipping":false},{"hand":["lose-a-turn"],"treasures":1,"protected":true,"skipping":false},{"hand":["lose-a-turn","steal"],"treasures":4,"protected":false,"skipping":false}],"deck":["double-draw","lose-a-turn","protect","steal","trade","treasure","treasure"],"discards":["trap","trap","trap","trade","trap","steal","double-draw","trap","treasure","double-draw"],"turn":7,"drawn":false,"dealt":[["trap","treasure","trade"],["lose-a-turn","treasure","trap"],["trap","protect","steal"],["double-draw","double-draw","treasure"]],"played":[["draw",["trade"]],["trade 3 lose-a-turn",["protect"]],["draw",["trap"]],["steal 4",[]],["draw",["lose-a-turn"]],["double-draw",["treasure","treasure"]],["draw",["treasure"]],["draw",["trap"]],["protect",[]],["draw",["protect"]],["protect",[]],["draw",["treasure"]],["double-draw",["steal","treasure"]]],"events":[[0,1,"drew",null,"trade",null],[0,1,"traded",2,"protect","lose-a-turn"],[1,2,"trap_harmless",null,null,null],[1,2,"stole",3,null,null],[2,3,"drew",null,"lose-a-turn",null],[2,3,"doubled",null,null,null],[2,3,"found",null,null,null],[2,3,"found",null,null,null],[3,0,"found",null,null,null],[4,1,"trapped",null,null,null],[4,1,"protected",null,null,null],[5,2,"drew",null,"protect",null],[5,2,"protected",null,null,null],[6,3,"found",null,null,null],[6,3,"doubled",null,null,null],[6,3,"drew",null,"steal",null],[6,3,"found",null,null,null]]}},"ended":false,"hinted":false,"turn":56,"revision":9,"call":5,"called":[1456074443980800028],"notices":[],"due":1767225780.0,"hurried":true,"warned":false,"parked_at":null,"end_vote":null,"no_vote_until":0.0}');
INSERT INTO "tables" VALUES('cb6b0b317a47',1456074443980800024,1456074443980800180,'open',9,1767225720.0,1767225600.0,9,'{"message":1456074443980800206,"serial":4,"revision":9,"call":3,"turn":88,"season":2,"retiring":{}}','{"format":1,"id":"cb6b0b317a47","guild":1456074443980800024,"channel":1456074443980800180,"game":"bonsai","secret":"5-3","size":2,"pace":"live","level":"normal","options":{"purse":16},"hints":null,"seats":[{"name":"Ann","user":1456074443980800028,"guest":false,"away":false,"moved":true,"missed":0},{"name":"Bo","user":1456074443980800029,"guest":false,"away":false,"moved":true,"missed":0}],"waiting":[],"match":{"secret":"5-3","rivals":[false,false],"wins":[1,0],"season_number":2,"board":{"gardeners":[{"deck_name":"grove","score":0,"pool":[0,0,0,0,0],"hand":["borrowed-hosepipe","compost-shrine","culius-jaesar-crosses-the-lawn","desert-rose","heatwave","horseshoe-magnet","pocket-mangrove","pocket-mangrove","strangler-fig","wind-chime"],"deck":["ancient-yew","ancient-yew","bamboo-rake","bamboo-rake","bannibal-harcas-elephants","bapoleon-nonapartes-retreat","bapoleon-nonapartes-retreat","borrowed-hosepipe","compost-shrine","concave-cutters","concave-cutters","concave-cutters","culius-jaesar-crosses-the-lawn","desert-rose","desert-rose","gnome-sentry","gnome-sentry","heatwave","horseshoe-magnet","horseshoe-magnet","ironwood","ironwood","long-summer","long-summer","moss-carpet","moss-carpet","pea-catapult","pea-catapult","strangler-fig","wuke-of-dellingtons-downpour"],"discards":[],"armed":["play borrowed-hosepipe"],"drawn":10},{"deck_name":"monsoon","score":0,"pool":[0,0,0,0,0],"hand":["bapoleon-nonapartes-retreat","bapoleon-nonapartes-retreat","burning-glass","drainpipe-willow","drainpipe-willow","noratio-helsons-blind-eye","particularly-auspicious-sunrise","silver-trowel","swamp-cypress","wuke-of-dellingtons-downpour"],"deck":["bapoleon-nonapartes-retreat","borrowed-hosepipe","borrowed-hosepipe","burning-glass","concave-cutters","concave-cutters","deer-scarer","deer-scarer","fine-watering-can","fine-watering-can","heatwave","hot-spring-plum","noratio-helsons-blind-eye","paper-pagoda","particularly-auspicious-sunrise","pea-catapult","pea-catapult","red-maple","red-maple","red-maple","scrap-heron","scrap-heron","silver-birch","silver-birch","silver-trowel","swamp-cypress","swamp-cypress","weeping-wisteria","weeping-wisteria","wuke-of-dellingtons-downpour"],"discards":[],"armed":[],"drawn":10}],"first":0,"timed":0,"gardens":1,"turn":1,"over":false,"pieces":{},"planted_ever":0,"tree_planted":false,"offers":[],"moments":[]},"last_decks":["deck grove","deck monsoon"],"moves":[[0,"deck grove"],[0,"arm play borrowed-hosepipe"],[0,"end"],[1,"deck monsoon"]],"events":[["turn",0,"",1,[],""],["deck",0,"grove",0,[],""],["turn",1,"",1,[],""],["deck",1,"monsoon",0,[],""]],"checkpoint":null},"ended":false,"hinted":false,"turn":88,"revision":9,"call":3,"called":[1456074443980800029],"notices":[],"due":1767225780.0,"hurried":true,"warned":false,"parked_at":null,"end_vote":null,"no_vote_until":0.0}');
CREATE UNIQUE INDEX one_open_table_a_channel ON tables (channel) WHERE status = 'open';
CREATE INDEX tables_by_channel ON tables (channel, updated_at);
CREATE INDEX tables_by_guild ON tables (guild);
CREATE INDEX tables_with_work ON tables (id) WHERE wake_at IS NOT NULL OR shown < revision;
CREATE INDEX moves_by_table ON moves (table_id);
CREATE INDEX sitters_by_table ON sitters (table_id);
CREATE INDEX standings_by_points ON standings (guild, game, points DESC);
CREATE INDEX entries_with_stakes ON entries (table_id) WHERE stake = 'held';
CREATE INDEX idle_tables ON tables (updated_at) WHERE wake_at IS NULL;
CREATE INDEX community_deeds_by_user ON community_deeds (user);
CREATE INDEX community_carers_by_user ON community_carers (user);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('decks',1);
COMMIT;
