BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0011');
CREATE TABLE attendees (
	player_id TEXT NOT NULL, 
	room_code TEXT NOT NULL, 
	arrived_at DATETIME NOT NULL, 
	CONSTRAINT pk_attendees PRIMARY KEY (player_id, room_code), 
	CONSTRAINT fk_attendees_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_attendees_room_code FOREIGN KEY(room_code) REFERENCES rooms (code)
);
INSERT INTO "attendees" VALUES('b254606951d7','WNSKK','2030-01-01 20:00:00.000000');
INSERT INTO "attendees" VALUES('21b3a7551a2a','WNSKK','2030-01-01 20:00:00.000000');
INSERT INTO "attendees" VALUES('10096eaa1e56','WNSKK','2030-01-01 20:00:00.000000');
INSERT INTO "attendees" VALUES('968b5fecc6bd','WNSKK','2030-01-01 20:00:00.000000');
INSERT INTO "attendees" VALUES('b254606951d7','NMWCQ','2030-01-01 20:01:10.000000');
INSERT INTO "attendees" VALUES('21b3a7551a2a','NMWCQ','2030-01-01 20:01:10.000000');
INSERT INTO "attendees" VALUES('b254606951d7','CMSNS','2030-01-01 20:01:20.000000');
INSERT INTO "attendees" VALUES('f20dd46a226e','CMSNS','2030-01-01 20:01:20.000000');
INSERT INTO "attendees" VALUES('10096eaa1e56','CMSNS','2030-01-01 20:01:20.000000');
INSERT INTO "attendees" VALUES('b254606951d7','FXPHS','2030-01-01 20:01:50.000000');
INSERT INTO "attendees" VALUES('b254606951d7','XPKBCQKZXZ','2030-01-01 20:02:20.000000');
INSERT INTO "attendees" VALUES('b254606951d7','GGSHZ','2030-01-01 20:03:23.000000');
INSERT INTO "attendees" VALUES('b254606951d7','TRWJZ','2030-01-01 20:05:03.000000');
INSERT INTO "attendees" VALUES('b254606951d7','QQQMS','2030-01-01 20:05:35.000000');
INSERT INTO "attendees" VALUES('21b3a7551a2a','QQQMS','2030-01-01 20:05:35.000000');
INSERT INTO "attendees" VALUES('10096eaa1e56','QQQMS','2030-01-01 20:05:35.000000');
INSERT INTO "attendees" VALUES('b254606951d7','BHJBN','2030-01-01 20:05:46.500000');
INSERT INTO "attendees" VALUES('21b3a7551a2a','BHJBN','2030-01-01 20:05:46.500000');
INSERT INTO "attendees" VALUES('21b3a7551a2a','CMQBN','2030-01-01 20:05:46.500000');
INSERT INTO "attendees" VALUES('b254606951d7','CMQBN','2030-01-01 20:05:46.500000');
INSERT INTO "attendees" VALUES('b254606951d7','THMVX','2030-01-01 20:05:46.500000');
INSERT INTO "attendees" VALUES('10096eaa1e56','THMVX','2030-01-01 20:05:46.500000');
INSERT INTO "attendees" VALUES('21b3a7551a2a','NGDRNXTZJZ','2030-01-01 20:05:46.500000');
INSERT INTO "attendees" VALUES('b254606951d7','RKHSSJZKCX','2030-01-01 20:05:49.500000');
INSERT INTO "attendees" VALUES('21b3a7551a2a','RKHSSJZKCX','2030-01-01 20:05:49.500000');
INSERT INTO "attendees" VALUES('10096eaa1e56','MKRFXTRMXX','2030-01-01 20:05:59.500000');
CREATE TABLE careers (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	games INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	right_answers INTEGER NOT NULL, 
	wrong_answers INTEGER NOT NULL, 
	took_ms BIGINT NOT NULL, 
	CONSTRAINT pk_careers PRIMARY KEY (player_id, game), 
	CONSTRAINT fk_careers_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "careers" VALUES('b254606951d7','acuity',3,0,0,0,0);
INSERT INTO "careers" VALUES('21b3a7551a2a','acuity',3,1,1,0,10000);
CREATE TABLE club_log (
	club_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	actor_id TEXT, 
	at DATETIME NOT NULL, 
	kind TEXT NOT NULL, 
	details JSON NOT NULL, 
	is_undone BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_club_log PRIMARY KEY (club_id, number), 
	CONSTRAINT fk_club_log_club_id FOREIGN KEY(club_id) REFERENCES clubs (id), 
	CONSTRAINT fk_club_log_actor_id FOREIGN KEY(actor_id) REFERENCES players (id)
);
INSERT INTO "club_log" VALUES('e6825d14cf1f',1,'b254606951d7','2030-01-01 20:01:10.000000','founded','{}',0);
INSERT INTO "club_log" VALUES('e6825d14cf1f',2,'21b3a7551a2a','2030-01-01 20:01:10.000000','joined','{}',0);
INSERT INTO "club_log" VALUES('e6825d14cf1f',3,'f20dd46a226e','2030-01-01 20:01:10.000000','joined','{}',0);
INSERT INTO "club_log" VALUES('e6825d14cf1f',4,'b254606951d7','2030-01-01 20:01:20.000000','season-begun','{"season":"9cc8332338df"}',0);
INSERT INTO "club_log" VALUES('e6825d14cf1f',5,'b254606951d7','2030-01-01 20:01:50.000000','voided','{"game":6}',0);
INSERT INTO "club_log" VALUES('e6825d14cf1f',6,'b254606951d7','2030-01-01 20:01:50.000000','merged','{"player":"f20dd46a226e","into":"21b3a7551a2a","roles":["member","member"],"sides":[["f20dd46a226e"],["21b3a7551a2a"]]}',0);
INSERT INTO "club_log" VALUES('e6825d14cf1f',7,'b254606951d7','2030-01-01 20:01:50.000000','entered','{"game":9,"once":null}',0);
CREATE TABLE club_snapshots (
	club_id TEXT NOT NULL, 
	last_closing INTEGER NOT NULL, 
	made_from TEXT NOT NULL, 
	seats JSON NOT NULL, 
	totals BLOB NOT NULL, 
	CONSTRAINT pk_club_snapshots PRIMARY KEY (club_id, last_closing), 
	CONSTRAINT fk_club_snapshots_club_id FOREIGN KEY(club_id) REFERENCES clubs (id)
);
INSERT INTO "club_snapshots" VALUES('e6825d14cf1f',9,'1adad2059775d52dd5a81d2d4943b56bfc52f43e2371ef9a3eacd8cd31ae9e77','["10096eaa1e56","21b3a7551a2a","b254606951d7","f20dd46a226e"]',X'7801AD56DB8EE2300CFD973C6790E35C9AF43BF6691142691B984A4C47EAC0AE56887F5FA71D8626ED002B2DF0409DE6F8D8C77672665DBB7F3D7EB0F2CCB0320176A1DAD9C6C6E7A04301AAA92AA9657C6E1B56A646CEAAB0F7DDD61F690541C20B08FAFD40284194083F19677BFF16085E70F651FB43F8FCF7DE4723F91495F485D6C2A367E55A0070C1C58680512B03C669D114B410CDB0B95C2E9CB9BAB652A294B6D90D344D014EB9C2A172379A53E37D9A6A4A139FA3899AE34093083B13BC17419BC8FF6B21E3AF8136C400386B7455D5280D485F7FF14D8CF7F9EA29DFFF9556E255FB3E847E4915C525A51FE7AA280EF14B0B591E2839838E04DBFB63DBED07585F9FDAE39F05D951AF9CD6562022494EDA72BBA27252602D5AC40240F081849696EFFCE1238C8E39A30263735E2857D614D648A3008D4063085038A994412D4139650B02A4A252D62D02E6F1E895508210852D0A09D61591A143A79D114E016841098A216B300B8051F73111DBFAD577FBB1F8F53C15E7EB6B55D8518F50B7686A89ABD1EF8EA18F36F2166DA1D976A7B76AB071F63BC4566625AC04B94B0BF039DC988DFBB8044CED98F7ED02FA2743927E7B633D43A776BBB18682629D7C6214A90E0B7E16B243F23E88E27176AE9998F25756E7B80FF85300C3247D14C595F1D45B2CA44C8BC4DB331A5F194F71951DEB69523B72AA42C44DA7F242D6C5A8E414570B82496B32C325E061403F461F9112746AFC0C9D44BED50E6A427F54F2D7D0A7C04ACF44CD8163F31E826F6886ADD7696E329F3427978FC10D5FA7ECB21CF3977B3B9384653D41436CEE321E69D1655277B9CB7FD8982496A6DCF71ED33733022FDFEEDC90B8ED2F7FE8DB7132D6EF87D35BB7701611E9C445BC57245196180B21D06CECE6738AAE11749291B374CB3A5E3968DBB10D74C539671E68950E8AF9A6D1986833DC538643BE0FF57B1F2BE67CB9FC0524DC8AA7');
CREATE TABLE clubs (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	is_public BOOLEAN NOT NULL, 
	invitation TEXT NOT NULL, 
	address TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_clubs PRIMARY KEY (id), 
	CONSTRAINT uq_clubs_invitation UNIQUE (invitation), 
	CONSTRAINT uq_clubs_address UNIQUE (address)
);
INSERT INTO "clubs" VALUES('e6825d14cf1f','Thursdays',0,'670191827964365b98600a10','23b3680716af','2030-01-01 20:01:10.000000');
CREATE TABLE corrections (
	id INTEGER NOT NULL, 
	made INTEGER NOT NULL, 
	is_rebuild_due BOOLEAN NOT NULL, 
	CONSTRAINT pk_corrections PRIMARY KEY (id)
);
INSERT INTO "corrections" VALUES(1,3,0);
CREATE TABLE dailies (
	day DATE NOT NULL, 
	game TEXT NOT NULL, 
	is_over BOOLEAN DEFAULT 0 NOT NULL, 
	settings JSON NOT NULL, 
	deal JSON NOT NULL, 
	CONSTRAINT pk_dailies PRIMARY KEY (day, game)
);
INSERT INTO "dailies" VALUES('2030-01-01','speed-painting',0,'{"countdown_s":3,"fair_calls":true,"helps":{},"younger":[],"grids":"3x3","level":"easy","magazine":null,"penalty":"per-error","auto_penalty":null,"round_limit_s":3600.0,"closing_s":null,"review_s":null,"time_trial":true}','{"title":"A race","puzzles":[{"grid":{"size":3,"marks":[{"between":[[0,1],[0,2]],"value":4,"crossed":false},{"between":[[0,0],[1,0]],"value":"red","crossed":false},{"between":[[0,1],[1,1]],"value":"orange","crossed":false},{"between":[[0,2],[1,2]],"value":"blue","crossed":false},{"between":[[1,0],[1,1]],"value":4,"crossed":false},{"between":[[1,1],[1,2]],"value":"green","crossed":false},{"between":[[1,0],[2,0]],"value":"purple","crossed":false},{"between":[[1,2],[2,2]],"value":6,"crossed":false},{"between":[[2,0],[2,1]],"value":3,"crossed":false},{"between":[[2,1],[2,2]],"value":4,"crossed":false}]},"solution":[[[1,"red"],[3,"red"],[1,"blue"]],[[2,"red"],[2,"yellow"],[3,"blue"]],[[2,"blue"],[1,"yellow"],[3,"yellow"]]],"level":"easy"}],"to_come":[]}');
INSERT INTO "dailies" VALUES('2030-01-02','speed-painting',0,'{"countdown_s":3,"fair_calls":true,"helps":{},"younger":[],"grids":"3x3","level":"medium","magazine":null,"penalty":"per-error","auto_penalty":null,"round_limit_s":3600.0,"closing_s":null,"review_s":null,"time_trial":true}','{"title":"A race","puzzles":[{"grid":{"size":3,"marks":[{"between":[[0,0],[0,1]],"value":4,"crossed":false},{"between":[[0,0],[1,0]],"value":"red","crossed":false},{"between":[[0,1],[1,1]],"value":"yellow","crossed":false},{"between":[[0,2],[1,2]],"value":5,"crossed":true},{"between":[[1,0],[1,1]],"value":2,"crossed":false},{"between":[[1,1],[1,2]],"value":"yellow","crossed":false},{"between":[[1,1],[2,1]],"value":4,"crossed":false},{"between":[[1,2],[2,2]],"value":4,"crossed":false},{"between":[[2,0],[2,1]],"value":"purple","crossed":false},{"between":[[2,1],[2,2]],"value":4,"crossed":false}]},"solution":[[[2,"red"],[2,"yellow"],[3,"blue"]],[[1,"red"],[1,"yellow"],[3,"yellow"]],[[2,"blue"],[3,"red"],[1,"blue"]]],"level":"medium"}],"to_come":[]}');
CREATE TABLE daily_attempts (
	day DATE NOT NULL, 
	game TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	room_code TEXT NOT NULL, 
	game_id INTEGER, 
	started_at DATETIME, 
	is_on_time BOOLEAN DEFAULT 0 NOT NULL, 
	finished_at DATETIME, 
	took_ms BIGINT, 
	too_fast BOOLEAN DEFAULT 0 NOT NULL, 
	ending TEXT, 
	marks TEXT DEFAULT '' NOT NULL, 
	counts BOOLEAN DEFAULT 0 NOT NULL, 
	is_listed BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_daily_attempts PRIMARY KEY (day, game, player_id), 
	CONSTRAINT fk_daily_attempts_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT uq_daily_attempts_room_code UNIQUE (room_code), 
	CONSTRAINT fk_daily_attempts_room_code FOREIGN KEY(room_code) REFERENCES rooms (code), 
	CONSTRAINT fk_daily_attempts_game_id FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "daily_attempts" VALUES('2030-01-01','speed-painting','b254606951d7','XPKBCQKZXZ',11,'2030-01-01 20:02:20.000000',1,'2030-01-01 20:03:23.000000',60000,0,'done','✅',1,1);
INSERT INTO "daily_attempts" VALUES('2030-01-01','speed-painting','21b3a7551a2a','NGDRNXTZJZ',18,'2030-01-01 20:05:46.500000',1,NULL,NULL,0,NULL,'',0,0);
CREATE TABLE dare_tries (
	token TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	room_code TEXT, 
	is_sender_told BOOLEAN DEFAULT 0 NOT NULL, 
	is_friend_told BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_dare_tries PRIMARY KEY (token, number), 
	CONSTRAINT fk_dare_tries_token FOREIGN KEY(token) REFERENCES dares (token), 
	CONSTRAINT fk_dare_tries_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_dare_tries_room_code FOREIGN KEY(room_code) REFERENCES rooms (code)
);
INSERT INTO "dare_tries" VALUES('c95eea8be736637a',1,'10096eaa1e56','2030-01-01 20:05:59.500000','MKRFXTRMXX',0,1);
CREATE TABLE dares (
	token TEXT NOT NULL, 
	game_id INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_dares PRIMARY KEY (token), 
	CONSTRAINT uq_dares_game_id_player_id UNIQUE (game_id, player_id), 
	CONSTRAINT fk_dares_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_dares_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "dares" VALUES('c95eea8be736637a',13,'b254606951d7','2030-01-01 20:05:35.000000');
CREATE TABLE drill_runs (
	player_id TEXT NOT NULL, 
	drill TEXT NOT NULL, 
	run JSON NOT NULL, 
	CONSTRAINT pk_drill_runs PRIMARY KEY (player_id, drill), 
	CONSTRAINT fk_drill_runs_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "drill_runs" VALUES('b254606951d7','turn','{"key":"bcd33ae0","example":{"rows":[["YBGB","RGGY"],["YYRY","BRBR"]],"tile":"GRGB","match":{"row":0,"column":1,"turn":{"row":0,"column":1,"direction":"counterclockwise"}}},"questions":[{"rows":[["RYRG","YYYB"],["GGGB","BGYB"]],"tile":"GBBB","match":{"row":2,"column":1,"turn":{"row":1,"column":0,"direction":"counterclockwise"}}},{"rows":[["RRRR","RRRY"],["BBYG","BBBG"]],"tile":"YBGB","match":{"row":2,"column":1,"turn":{"row":1,"column":1,"direction":"clockwise"}}},{"rows":[["RGYY","GBYG","BRGG"],["RBBR","GBRY","RBGR"],["GGGY","BGGR","BRBY"]],"tile":"GRBB","match":{"row":1,"column":3,"turn":{"row":0,"column":1,"direction":"clockwise"}}},{"rows":[["GGGR","GYGR","RYYR"],["BRBY","GYRR","RRGR"],["RYRB","RGBG","BYBB"]],"tile":"GYYG","match":{"row":1,"column":2,"turn":{"row":0,"column":1,"direction":"clockwise"}}},{"rows":[["RYGG","GGYY","YRGY"],["RYBB","GYRB","BYGY"],["RGRG","YYYG","BRRR"]],"tile":"YBRG","match":{"row":4,"column":3,"turn":{"row":2,"column":1,"direction":"counterclockwise"}}}],"answers":[],"asked_at":null}');
CREATE TABLE drill_tries (
	id INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	drill TEXT NOT NULL, 
	"right" INTEGER NOT NULL, 
	asked INTEGER NOT NULL, 
	took_ms INTEGER NOT NULL, 
	pace_ms INTEGER, 
	finished_at DATETIME NOT NULL, 
	CONSTRAINT pk_drill_tries PRIMARY KEY (id), 
	CONSTRAINT fk_drill_tries_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "drill_tries" VALUES(1,'b254606951d7','turn',5,5,10000,2000,'2030-01-01 20:05:35.000000');
CREATE TABLE early_accuracies (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	right_answers INTEGER NOT NULL, 
	wrong_answers INTEGER NOT NULL, 
	took_ms BIGINT NOT NULL, 
	CONSTRAINT pk_early_accuracies PRIMARY KEY (player_id, game), 
	CONSTRAINT fk_early_accuracies_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
CREATE TABLE games (
	id INTEGER NOT NULL, 
	room_code TEXT NOT NULL, 
	game_number INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	settings JSON NOT NULL, 
	started_at DATETIME NOT NULL, 
	started_ms BIGINT NOT NULL, 
	magazine_id TEXT, 
	finished_at DATETIME, 
	unrated TEXT, 
	deal JSON NOT NULL, closing_number INTEGER, length DOUBLE DEFAULT '1' NOT NULL, abandoned_by TEXT, season_id TEXT, on_paper BOOLEAN DEFAULT 0 NOT NULL, voided_by_club BOOLEAN DEFAULT 0 NOT NULL, voided_by_operator BOOLEAN DEFAULT 0 NOT NULL, attempt JSON, is_attempt_kept BOOLEAN DEFAULT 0 NOT NULL, source_id INTEGER, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_room_code FOREIGN KEY(room_code) REFERENCES rooms (code), 
	CONSTRAINT uq_games_room_code_game_number UNIQUE (room_code, game_number)
);
INSERT INTO "games" VALUES(1,'WNSKK',1,'acuity','{"countdown_s":0.0,"fair_calls":true,"helps":{},"younger":[],"variation":"standard","rounds":1,"challenge_s":30,"point_s":2.5,"show_s":6,"pause_s":0.0,"tile_s":30,"board":"6x6","pile":1,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','2030-01-01 20:00:00.000000',0,NULL,'2030-01-01 20:00:10.000000',NULL,'[{"board":[["GYGR","RRGR","YGYG","GGGB","YBYR","GBGB"],["RBBB","GYRG","RRYY","YRGR","RBYG","GRGG"],["BYYG","BBGR","BBBY","YBRG","YBRB","RYRB"],["GBGY","YGGY","BRRR","YRYR","YYRG","BBGG"],["GBRG","BYBY","RBGB","RRRY","BYRG","YBRY"],["GGYB","GYGG","GBYB","BBYR","BBRR","GYRB"]],"pile":["YGBR"]}]',1,0.1,NULL,NULL,0,0,1,NULL,1,NULL);
INSERT INTO "games" VALUES(2,'WNSKK',2,'acuity','{"countdown_s":0.0,"fair_calls":true,"helps":{},"younger":[],"variation":"standard","rounds":1,"challenge_s":30,"point_s":2.5,"show_s":6,"pause_s":0.0,"tile_s":30,"board":"6x6","pile":1,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','2030-01-01 20:00:10.000000',10000,NULL,'2030-01-01 20:00:20.000000',NULL,'[{"board":[["RBYR","BYBG","BGGB","RGBY","BYYB","RYBG"],["BGRG","BRGG","YGYG","GYBG","BBBB","YGBG"],["RGRG","BGRB","RRBG","RBRG","GYBR","RYRY"],["GGGG","BGBG","BRYB","YBRR","RYRR","RRRR"],["YBBG","GBBR","RRBB","GBRY","BGBB","GGGR"],["YBYB","GBGG","RGYY","YRRG","YGYR","YYGR"]],"pile":["YRBG"]}]',2,0.1,NULL,NULL,0,0,0,NULL,1,NULL);
INSERT INTO "games" VALUES(3,'WNSKK',3,'acuity','{"countdown_s":0.0,"fair_calls":true,"helps":{},"younger":[],"variation":"standard","rounds":1,"challenge_s":30,"point_s":2.5,"show_s":6,"pause_s":0.0,"tile_s":30,"board":"6x6","pile":1,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','2030-01-01 20:00:20.000000',20000,NULL,'2030-01-01 20:00:30.000000',NULL,'[{"board":[["GBYB","GGRR","YGRR","YGRY","YYRG","YYYR"],["GGYB","YBYB","GRYR","YYBB","YBBB","YRYB"],["GGRB","RGGB","RYBR","BRGY","GBRR","GYBY"],["RRRG","BYGB","BYBR","GYGG","GYYB","RGYG"],["RRBY","BGRG","YYRB","BRGR","YYYY","YGYR"],["GBYR","GGRY","YBBG","RGBB","YYRR","BYRB"]],"pile":["BGRY"]}]',3,0.1,NULL,NULL,0,0,0,NULL,1,NULL);
INSERT INTO "games" VALUES(4,'WNSKK',4,'acuity','{"countdown_s":0.0,"fair_calls":true,"helps":{},"younger":[],"variation":"standard","rounds":1,"challenge_s":30,"point_s":2.5,"show_s":6,"pause_s":0.0,"tile_s":30,"board":"6x6","pile":1,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','2030-01-01 20:00:30.000000',30000,NULL,'2030-01-01 20:01:10.000000',NULL,'[{"board":[["GGGY","BBYG","YGYR","GBBB","RYGB","BYGR"],["RYBB","GGGG","GYYR","BRRY","YGRY","YGBG"],["YRGG","GBRB","YBGG","YYGB","GBGB","GYYB"],["YGYB","YBRB","YYYY","BRRG","GBYG","YYRY"],["BBGR","RBRY","RYRR","YYRR","BRRR","GGBR"],["RGBB","YRRG","GBGR","RYRY","YRGR","GRGG"]],"pile":["BBBB"]}]',4,0.1,NULL,NULL,0,0,0,NULL,1,NULL);
INSERT INTO "games" VALUES(5,'NMWCQ',1,'acuity','{"countdown_s":0.0,"fair_calls":true,"helps":{},"younger":[],"variation":"standard","rounds":1,"challenge_s":30,"point_s":2.5,"show_s":6,"pause_s":0.0,"tile_s":30,"board":"6x6","pile":1,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','2030-01-01 20:01:10.000000',0,NULL,'2030-01-01 20:01:20.000000',NULL,'[{"board":[["RRGB","GYGG","YRRG","BRBY","RBRB","GGRG"],["GRYR","GRGY","GYBY","YBBB","RYBB","GRGR"],["YRRB","RBGR","RYRY","YYBY","GBBY","YGYG"],["YRBR","GGBY","BRBB","YBBY","BBRG","BGYB"],["YBYB","RYGY","BYRY","YYYY","GGYY","GBRB"],["YBRR","RYYG","YGRR","GGYR","RRBR","YRBG"]],"pile":["RBRG"]}]',5,0.1,NULL,'2b6e0febf8d8',0,0,0,NULL,1,NULL);
INSERT INTO "games" VALUES(6,'CMSNS',1,'acuity','{"countdown_s":0.0,"fair_calls":true,"helps":{},"younger":[],"variation":"standard","rounds":1,"challenge_s":30,"point_s":2.5,"show_s":6,"pause_s":0.0,"tile_s":30,"board":"6x6","pile":1,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','2030-01-01 20:01:20.000000',0,NULL,'2030-01-01 20:01:30.000000',NULL,'[{"board":[["YYGB","GGRY","GRYY","BBGY","GBRB","YGRG"],["GYRY","YRRY","YBGB","BYBY","GGRB","GGYY"],["YYBG","BYRR","RBBY","RBGR","BBGG","RRBB"],["GYBG","GGGG","YBRY","RYYY","YRYB","RGGG"],["GBYR","BBBB","YRGY","RBRB","YGGB","BBBG"],["RGBB","RYRB","YYYY","RRRR","RYBR","YYGY"]],"pile":["YYYB"]}]',6,0.1,NULL,'9cc8332338df',0,1,0,NULL,1,NULL);
INSERT INTO "games" VALUES(7,'CMSNS',2,'acuity','{"countdown_s":0.0,"fair_calls":true,"helps":{},"younger":[],"variation":"standard","rounds":1,"challenge_s":30,"point_s":2.5,"show_s":6,"pause_s":0.0,"tile_s":30,"board":"6x6","pile":1,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','2030-01-01 20:01:30.000000',10000,NULL,'2030-01-01 20:01:40.000000',NULL,'[{"board":[["RGYB","BRYY","YBYB","BYBB","RYBG","RGRG"],["GGBR","GYGY","GGRY","YYGB","RYGR","YRBR"],["YGGB","BYYB","BGRB","BRGR","GGGY","GRRG"],["BGRG","BGRR","RRRR","RYRY","YBRB","RYGY"],["RRGB","BYGY","YRBG","YGRB","RRRG","GGBB"],["RRGY","BRRB","GBRY","GYBG","BBGY","YRGR"]],"pile":["RBRR"]}]',7,0.1,NULL,'9cc8332338df',0,0,0,NULL,1,NULL);
INSERT INTO "games" VALUES(8,'CMSNS',3,'acuity','{"countdown_s":0.0,"fair_calls":true,"helps":{},"younger":[],"variation":"standard","rounds":1,"challenge_s":30,"point_s":2.5,"show_s":6,"pause_s":0.0,"tile_s":30,"board":"6x6","pile":1,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','2030-01-01 20:01:40.000000',20000,NULL,'2030-01-01 20:01:50.000000',NULL,'[{"board":[["GBBB","RBRB","BYRY","BGBR","YYYR","GBBY"],["YGRB","YRBG","BYGY","BYYB","BYYY","GYYB"],["BBBB","YYGR","BRGR","YBYB","YBRY","YYYY"],["BRRB","GBRY","BRBY","RRYY","YGGR","RGBG"],["GRRG","YBRG","GBBG","BGBG","RGBR","GBYR"],["RBBG","YRBY","RGYY","GYYG","BBBY","GGYG"]],"pile":["YGGB"]}]',8,0.1,NULL,'9cc8332338df',0,0,0,NULL,1,NULL);
INSERT INTO "games" VALUES(9,'RGRHG',-1,'acuity','{"countdown_s":3,"fair_calls":true,"helps":{},"younger":[],"variation":"standard","rounds":1,"challenge_s":30,"point_s":2.5,"show_s":6,"pause_s":4,"tile_s":30,"board":"6x6","pile":null,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','2030-01-01 20:01:50.000000',0,NULL,'2030-01-01 20:01:50.000000',NULL,'{}',9,1.0,NULL,'9cc8332338df',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES(10,'FXPHS',1,'relax-painting','{"countdown_s":0.0,"fair_calls":true,"magazine":"50cbb77efb6a"}','2030-01-01 20:01:50.000000',0,'50cbb77efb6a','2030-01-01 20:02:20.000000','no-rivals','{"title":"Untitled","pages":[{"puzzle":{"grid":{"size":3,"marks":[{"between":[[0,0],[0,1]],"value":4,"crossed":false},{"between":[[0,1],[0,2]],"value":"green","crossed":false},{"between":[[0,0],[1,0]],"value":6,"crossed":false},{"between":[[0,2],[1,2]],"value":"purple","crossed":false},{"between":[[1,0],[1,1]],"value":"orange","crossed":false},{"between":[[1,0],[2,0]],"value":"purple","crossed":false},{"between":[[1,1],[2,1]],"value":"orange","crossed":false},{"between":[[1,2],[2,2]],"value":"orange","crossed":false},{"between":[[2,0],[2,1]],"value":3,"crossed":true},{"between":[[2,1],[2,2]],"value":5,"crossed":false}]},"solution":[[[3,"blue"],[1,"yellow"],[1,"blue"]],[[3,"red"],[2,"yellow"],[1,"red"]],[[2,"blue"],[2,"red"],[3,"yellow"]]],"level":"beginner"},"canvas":[[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]]],"took_ms":0,"solved":false,"helped":false,"best_ms":null}]}',10,1.0,NULL,NULL,0,0,0,NULL,1,NULL);
INSERT INTO "games" VALUES(11,'XPKBCQKZXZ',1,'speed-painting','{"countdown_s":3,"fair_calls":true,"helps":{},"younger":[],"grids":"3x3","level":"easy","magazine":null,"penalty":"per-error","auto_penalty":null,"round_limit_s":3600.0,"closing_s":null,"review_s":null,"time_trial":true}','2030-01-01 20:02:20.000000',0,NULL,'2030-01-01 20:03:23.000000','no-rivals','{"title":"A race","puzzles":[{"grid":{"size":3,"marks":[{"between":[[0,1],[0,2]],"value":4,"crossed":false},{"between":[[0,0],[1,0]],"value":"red","crossed":false},{"between":[[0,1],[1,1]],"value":"orange","crossed":false},{"between":[[0,2],[1,2]],"value":"blue","crossed":false},{"between":[[1,0],[1,1]],"value":4,"crossed":false},{"between":[[1,1],[1,2]],"value":"green","crossed":false},{"between":[[1,0],[2,0]],"value":"purple","crossed":false},{"between":[[1,2],[2,2]],"value":6,"crossed":false},{"between":[[2,0],[2,1]],"value":3,"crossed":false},{"between":[[2,1],[2,2]],"value":4,"crossed":false}]},"solution":[[[1,"red"],[3,"red"],[1,"blue"]],[[2,"red"],[2,"yellow"],[3,"blue"]],[[2,"blue"],[1,"yellow"],[3,"yellow"]]],"level":"easy"}],"to_come":[]}',11,3.33333333333333314829e-01,NULL,NULL,0,0,0,NULL,1,NULL);
INSERT INTO "games" VALUES(12,'GGSHZ',1,'acuity','{"countdown_s":0.0,"fair_calls":true,"helps":{},"younger":[],"variation":"sprint","rounds":1,"challenge_s":30,"point_s":2.5,"show_s":6,"pause_s":0.0,"tile_s":30,"board":"6x6","pile":10,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','2030-01-01 20:03:23.000000',0,NULL,'2030-01-01 20:05:03.000000','no-rivals','[{"board":[["YYGG","BBGY","YRBB","YRYR","RRBB","BBGB"],["RGRB","BBGG","BRGY","GGYG","YRYB","GYRG"],["GBRB","GGYB","GBBY","BRYG","RRBY","GGGR"],["GGBR","GRRB","BYBR","GRGR","BGBG","RYYG"],["RGBY","BYBY","GBGY","BBBB","RBYG","YBBY"],["RBGY","BGYY","RGGR","GYYY","YRRR","BYYG"]],"pile":["BRRY","RRBR","RGRR","GBRR","GYYR","YBRY","GGGG","YYRR","BYBG","RYGR"]}]',12,1.0,NULL,NULL,0,0,0,'{"contest":"sprint","value":100000,"perfect":true}',1,NULL);
INSERT INTO "games" VALUES(13,'TRWJZ',1,'acuity','{"countdown_s":0.0,"fair_calls":true,"helps":{},"younger":[],"variation":"sprint","rounds":1,"challenge_s":30,"point_s":2.5,"show_s":6,"pause_s":0.0,"tile_s":30,"board":"6x6","pile":2,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','2030-01-01 20:05:03.000000',0,NULL,'2030-01-01 20:05:23.000000','no-rivals','[{"board":[["YGYB","YGYY","YGRY","RRBR","BBRY","YBYB"],["GBBG","BBGR","YGYR","YGGR","GRRB","YGYG"],["YBBG","RBRY","RBBY","GGGY","GYGB","RBGB"],["GGRR","BYBB","BRYG","RBRB","RGYY","YBBY"],["BYYR","GBYG","BGRG","YYBG","YRGR","BRRB"],["RRYY","YBYR","YBRG","GRRR","YYBY","RGRB"]],"pile":["GGBG","RYGR"]}]',13,0.2,NULL,NULL,0,0,0,NULL,1,NULL);
INSERT INTO "games" VALUES(14,'QQQMS',1,'speed-painting','{"countdown_s":0.0,"fair_calls":true,"helps":{"21b3a7551a2a":["starter-squares"]},"younger":[],"grids":"3x3:2","level":null,"magazine":null,"penalty":"per-error","auto_penalty":null,"round_limit_s":600.0,"closing_s":120.0,"review_s":null,"time_trial":false}','2030-01-01 20:05:35.000000',0,NULL,NULL,NULL,'{"title":"A race","puzzles":[{"grid":{"size":3,"marks":[{"between":[[0,0],[0,1]],"value":3,"crossed":false},{"between":[[0,1],[0,2]],"value":4,"crossed":false},{"between":[[0,1],[1,1]],"value":5,"crossed":false},{"between":[[0,2],[1,2]],"value":"purple","crossed":false},{"between":[[1,0],[1,1]],"value":4,"crossed":false},{"between":[[1,1],[1,2]],"value":"red","crossed":false},{"between":[[1,0],[2,0]],"value":"yellow","crossed":false},{"between":[[1,1],[2,1]],"value":"orange","crossed":false},{"between":[[1,2],[2,2]],"value":"purple","crossed":false},{"between":[[2,1],[2,2]],"value":5,"crossed":false}]},"solution":[[[1,"blue"],[2,"red"],[2,"blue"]],[[1,"yellow"],[3,"red"],[1,"red"]],[[3,"yellow"],[2,"yellow"],[3,"blue"]]],"level":"beginner"}],"to_come":[[3,"easy"]]}',NULL,1.0,NULL,NULL,0,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES(15,'BHJBN',1,'acuity','{"countdown_s":0.0,"fair_calls":true,"helps":{},"younger":[],"variation":"standard","rounds":1,"challenge_s":30,"point_s":2.5,"show_s":6,"pause_s":0.0,"tile_s":30,"board":"6x6","pile":2,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','2030-01-01 20:05:46.500000',0,NULL,NULL,NULL,'[{"board":[["BBYB","GRRY","RGYB","RGRR","BGBG","BRBR"],["RBYR","YYBG","BBGG","BRYG","RGRB","BRRR"],["YRBG","RGRG","YYRR","YBGR","BYBR","RGBR"],["BGBR","BBBR","YYBR","RYBB","GBYG","RRYB"],["BBYR","YGRB","RGBB","RRGG","RRYR","YRGR"],["BYGB","YYYB","YYGB","YRYR","BBBB","GRGY"]],"pile":["GYBY","YYRG"]}]',NULL,1.0,NULL,'9cc8332338df',0,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES(16,'CMQBN',1,'acuity','{"countdown_s":0.0,"fair_calls":true,"helps":{},"younger":[],"variation":"standard","rounds":1,"challenge_s":30,"point_s":10,"show_s":20,"pause_s":0.0,"tile_s":30,"board":"6x6","pile":3,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','2030-01-01 20:05:46.500000',0,NULL,NULL,NULL,'[{"board":[["RRBG","YRRY","RRYR","GYBR","RRRG","BYYY"],["YBYB","RYBY","BBYB","BYRG","BBYY","GYYB"],["YRRB","BRBG","GRGY","RYBG","GGYG","BGYR"],["YRGY","YYGB","GGRR","BGGB","RGRY","GYYG"],["BGRB","BBYG","GBGB","YGGB","RGRG","BGGR"],["YYRY","YBRY","RBRB","GYRR","GBRG","YGYR"]],"pile":["BYRB","BGGG","GYGB"]}]',NULL,1.0,NULL,NULL,0,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES(17,'THMVX',1,'acuity','{"countdown_s":0.0,"fair_calls":true,"helps":{},"younger":[],"variation":"sprint","rounds":1,"challenge_s":30,"point_s":2.5,"show_s":6,"pause_s":0.0,"tile_s":30,"board":"6x6","pile":2,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','2030-01-01 20:05:46.500000',0,NULL,NULL,NULL,'[{"board":[["BYGY","BGBG","BYRB","RGRR","YYYY","BBBR"],["RRYY","RBGY","RGYG","RYYY","YBRB","GGRB"],["RBRB","RYRY","BYGR","BBBB","YYRB","YGGR"],["BBBY","GGRG","GGBG","YGYR","YYGY","RRGG"],["YRGG","BBRR","RGRG","YRBR","BYYB","RYYG"],["BGGB","BGBR","GBGR","YRGR","YGBR","YBBG"]],"pile":["YGGY","YBGB"]}]',NULL,1.0,NULL,NULL,0,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES(18,'NGDRNXTZJZ',1,'speed-painting','{"countdown_s":3,"fair_calls":true,"helps":{},"younger":[],"grids":"3x3","level":"easy","magazine":null,"penalty":"per-error","auto_penalty":null,"round_limit_s":3600.0,"closing_s":null,"review_s":null,"time_trial":true}','2030-01-01 20:05:46.500000',0,NULL,NULL,NULL,'{"title":"A race","puzzles":[{"grid":{"size":3,"marks":[{"between":[[0,1],[0,2]],"value":4,"crossed":false},{"between":[[0,0],[1,0]],"value":"red","crossed":false},{"between":[[0,1],[1,1]],"value":"orange","crossed":false},{"between":[[0,2],[1,2]],"value":"blue","crossed":false},{"between":[[1,0],[1,1]],"value":4,"crossed":false},{"between":[[1,1],[1,2]],"value":"green","crossed":false},{"between":[[1,0],[2,0]],"value":"purple","crossed":false},{"between":[[1,2],[2,2]],"value":6,"crossed":false},{"between":[[2,0],[2,1]],"value":3,"crossed":false},{"between":[[2,1],[2,2]],"value":4,"crossed":false}]},"solution":[[[1,"red"],[3,"red"],[1,"blue"]],[[2,"red"],[2,"yellow"],[3,"blue"]],[[2,"blue"],[1,"yellow"],[3,"yellow"]]],"level":"easy"}],"to_come":[]}',NULL,1.0,NULL,NULL,0,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES(19,'RKHSSJZKCX',1,'acuity','{"countdown_s":3,"fair_calls":true,"helps":{},"younger":[],"variation":"sprint","rounds":1,"challenge_s":30,"point_s":2.5,"show_s":6,"pause_s":3.0,"tile_s":30,"board":"6x6","pile":null,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','2030-01-01 20:05:53.500000',4000,NULL,NULL,NULL,'[{"board":[["GRRR","YBYY","RRRB","GRBR","BYGG","YBYB"],["YYRR","BGYR","YGRR","BRYY","YGYY","BYYR"],["GRRB","BYGR","YGGR","RGBY","BGGG","BRGB"],["YRGR","RGYY","YYYR","BGBB","GGGG","BBBY"],["YRRR","BBRR","GYBB","GYRY","GBYY","BGYY"],["GGGR","BBGG","YBYR","BGBR","RRGY","GBGR"]],"pile":["GRYB","YGRG","BGBG","GYYG","GGYB","GBRY","BRGG","GYBY","YGYG","YGRY"]}]',NULL,1.0,NULL,NULL,0,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES(20,'MKRFXTRMXX',1,'acuity','{"countdown_s":0.0,"fair_calls":true,"helps":{},"younger":[],"variation":"sprint","rounds":1,"challenge_s":30,"point_s":2.5,"show_s":6,"pause_s":0.0,"tile_s":30,"board":"6x6","pile":2,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','2030-01-01 20:05:59.500000',0,NULL,NULL,NULL,'[{"board":[["YGYB","YGYY","YGRY","RRBR","BBRY","YBYB"],["GBBG","BBGR","YGYR","YGGR","GRRB","YGYG"],["YBBG","RBRY","RBBY","GGGY","GYGB","RBGB"],["GGRR","BYBB","BRYG","RBRB","RGYY","YBBY"],["BYYR","GBYG","BGRG","YYBG","YRGR","BRRB"],["RRYY","YBYR","YBRG","GRRR","YYBY","RGRB"]],"pile":["GGBG","RYGR"],"ghosts":["7fc5da119328"],"hunts":[[{"after_ms":10000,"event":{"player":"7fc5da119328","match":{"row":2,"column":7,"turn":null},"points":1,"type":"found"}}],[{"after_ms":10000,"event":{"player":"7fc5da119328","match":{"row":1,"column":5,"turn":null},"points":1,"type":"found"}}]]}]',NULL,1.0,NULL,NULL,0,0,0,NULL,0,13);
CREATE TABLE host_invitations (
	digest TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_host_invitations PRIMARY KEY (digest)
);
INSERT INTO "host_invitations" VALUES('e5c785af07f410139843aaaba2bfac7139520ab6f27cb294806328f00a53df36','2030-01-01 20:01:10.000000');
CREATE TABLE journal (
	room_code TEXT NOT NULL, 
	game_number INTEGER NOT NULL, 
	seq BIGINT NOT NULL, 
	at_ms BIGINT NOT NULL, 
	player_id TEXT, 
	command_id TEXT, 
	event JSON, 
	CONSTRAINT pk_journal PRIMARY KEY (room_code, game_number, seq), 
	CONSTRAINT fk_journal_room_code FOREIGN KEY(room_code) REFERENCES rooms (code)
)
 WITHOUT ROWID

;
INSERT INTO "journal" VALUES('BHJBN',1,1,0,'b254606951d7','2c4d1a2e683741bf9438107f8fab7704',NULL);
INSERT INTO "journal" VALUES('BHJBN',1,2,0,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('BHJBN',1,3,0,NULL,NULL,'{"head_starts":[],"type":"flipped"}');
INSERT INTO "journal" VALUES('BHJBN',1,4,0,'b254606951d7','0c305c00f076470cbf4309210e7a8920','{"player":"b254606951d7","press":null,"held_back":0,"type":"called"}');
INSERT INTO "journal" VALUES('BHJBN',1,5,0,'b254606951d7','7b1dd8b019d84c78922422f49bef6a5d','{"player":"b254606951d7","claim":{"row":0,"column":1,"turn":{"row":0,"column":0,"direction":"counterclockwise"}},"type":"shown"}');
INSERT INTO "journal" VALUES('BHJBN',1,6,0,NULL,NULL,'{"player":"b254606951d7","worth":1,"match":{"row":0,"column":1,"turn":{"row":0,"column":0,"direction":"counterclockwise"}},"penalty_from":null,"type":"tile-won"}');
INSERT INTO "journal" VALUES('BHJBN',1,7,0,NULL,NULL,'{"head_starts":[],"type":"flipped"}');
INSERT INTO "journal" VALUES('CMQBN',1,1,0,'b254606951d7','05092ca083b1419b8dc1beca3de4e5bd',NULL);
INSERT INTO "journal" VALUES('CMQBN',1,2,0,'21b3a7551a2a','980773827347476583d73e492331692c',NULL);
INSERT INTO "journal" VALUES('CMQBN',1,3,0,'21b3a7551a2a','e4f13a307057462fa7316ff566fb7a87',NULL);
INSERT INTO "journal" VALUES('CMQBN',1,4,0,'21b3a7551a2a','fa433c9199d940738dc24f4c0add53a3',NULL);
INSERT INTO "journal" VALUES('CMQBN',1,5,0,NULL,NULL,'{"type":"practice-began"}');
INSERT INTO "journal" VALUES('CMQBN',1,6,0,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('CMQBN',1,7,0,NULL,NULL,'{"head_starts":[],"type":"flipped"}');
INSERT INTO "journal" VALUES('CMSNS',1,1,0,'b254606951d7','c6f7032b087640f3a15d53a719f2089e',NULL);
INSERT INTO "journal" VALUES('CMSNS',1,2,0,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('CMSNS',1,3,0,NULL,NULL,'{"head_starts":[],"type":"flipped"}');
INSERT INTO "journal" VALUES('CMSNS',1,4,10000,'b254606951d7','7aad605802374314a5347dc19f3a290a','{"player":"b254606951d7","press":null,"held_back":0,"type":"called"}');
INSERT INTO "journal" VALUES('CMSNS',1,5,10000,'b254606951d7','223242b314e54a49bd445c764517408f','{"player":"b254606951d7","claim":{"row":0,"column":5,"turn":{"row":0,"column":2,"direction":"counterclockwise"}},"type":"shown"}');
INSERT INTO "journal" VALUES('CMSNS',1,6,10000,NULL,NULL,'{"player":"b254606951d7","worth":1,"match":{"row":0,"column":5,"turn":{"row":0,"column":2,"direction":"counterclockwise"}},"penalty_from":null,"type":"tile-won"}');
INSERT INTO "journal" VALUES('CMSNS',1,7,10000,NULL,NULL,'{"type":"game-ended"}');
INSERT INTO "journal" VALUES('CMSNS',2,8,10000,'b254606951d7','6fafa17fd326457c92ce40f58a7ed9f5',NULL);
INSERT INTO "journal" VALUES('CMSNS',2,9,10000,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('CMSNS',2,10,10000,NULL,NULL,'{"head_starts":[],"type":"flipped"}');
INSERT INTO "journal" VALUES('CMSNS',2,11,20000,'f20dd46a226e','2388a66baa4a47609311178fc3065ab4','{"player":"f20dd46a226e","press":null,"held_back":0,"type":"called"}');
INSERT INTO "journal" VALUES('CMSNS',2,12,20000,'f20dd46a226e','a9306635b961462cbd836f0e504134c4','{"player":"f20dd46a226e","claim":{"row":3,"column":10,"turn":{"row":2,"column":5,"direction":"counterclockwise"}},"type":"shown"}');
INSERT INTO "journal" VALUES('CMSNS',2,13,20000,NULL,NULL,'{"player":"f20dd46a226e","worth":1,"match":{"row":3,"column":10,"turn":{"row":2,"column":5,"direction":"counterclockwise"}},"penalty_from":null,"type":"tile-won"}');
INSERT INTO "journal" VALUES('CMSNS',2,14,20000,NULL,NULL,'{"type":"game-ended"}');
INSERT INTO "journal" VALUES('CMSNS',3,15,20000,'b254606951d7','c1b03d1eba8e418e9077d5c74b91201a',NULL);
INSERT INTO "journal" VALUES('CMSNS',3,16,20000,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('CMSNS',3,17,20000,NULL,NULL,'{"head_starts":[],"type":"flipped"}');
INSERT INTO "journal" VALUES('CMSNS',3,18,30000,'10096eaa1e56','295fcedf5c2344619cb88597f8e9fd25','{"player":"10096eaa1e56","press":null,"held_back":0,"type":"called"}');
INSERT INTO "journal" VALUES('CMSNS',3,19,30000,'10096eaa1e56','6d275eae3ebc4bf8805bdcdc17aece0f','{"player":"10096eaa1e56","claim":{"row":3,"column":5,"turn":{"row":2,"column":2,"direction":"counterclockwise"}},"type":"shown"}');
INSERT INTO "journal" VALUES('CMSNS',3,20,30000,NULL,NULL,'{"player":"10096eaa1e56","worth":1,"match":{"row":3,"column":5,"turn":{"row":2,"column":2,"direction":"counterclockwise"}},"penalty_from":null,"type":"tile-won"}');
INSERT INTO "journal" VALUES('CMSNS',3,21,30000,NULL,NULL,'{"type":"game-ended"}');
INSERT INTO "journal" VALUES('CMSNS',4,22,30000,'b254606951d7','c7a7cb16ff3241b3ba4d055cb9546236',NULL);
INSERT INTO "journal" VALUES('FXPHS',1,1,0,'b254606951d7','431cdc33c05e4e908d627d1332163721',NULL);
INSERT INTO "journal" VALUES('FXPHS',1,2,20000,'b254606951d7','18d55d9313d1439bb25989cc450c2287','{"round":1,"stroke":{"player":"b254606951d7","row":0,"column":0,"number":3,"color":"blue","type":"painted"},"type":"stroked"}');
INSERT INTO "journal" VALUES('FXPHS',1,3,20000,'b254606951d7','5c413d2065c84625a68b590767418c1a','{"round":1,"stroke":{"player":"b254606951d7","row":0,"column":1,"number":1,"color":"yellow","type":"painted"},"type":"stroked"}');
INSERT INTO "journal" VALUES('FXPHS',1,4,20000,'b254606951d7','9e054957811746ae8cd79b81c47dbeec','{"round":1,"stroke":{"player":"b254606951d7","row":0,"column":2,"number":1,"color":"blue","type":"painted"},"type":"stroked"}');
INSERT INTO "journal" VALUES('FXPHS',1,5,20000,'b254606951d7','e69244aacb0841aab9ffcd9d1c182e86','{"round":1,"stroke":{"player":"b254606951d7","row":1,"column":0,"number":3,"color":"red","type":"painted"},"type":"stroked"}');
INSERT INTO "journal" VALUES('FXPHS',1,6,20000,'b254606951d7','c901c808572c41ed94f3f9715e6182e5','{"round":1,"stroke":{"player":"b254606951d7","row":1,"column":1,"number":2,"color":"yellow","type":"painted"},"type":"stroked"}');
INSERT INTO "journal" VALUES('FXPHS',1,7,20000,'b254606951d7','c74ace0f20b14c5a9179a77a8a7be556','{"round":1,"stroke":{"player":"b254606951d7","row":1,"column":2,"number":1,"color":"red","type":"painted"},"type":"stroked"}');
INSERT INTO "journal" VALUES('FXPHS',1,8,20000,'b254606951d7','9f82d9d65a48494881731ef3e3740adf','{"round":1,"stroke":{"player":"b254606951d7","row":2,"column":0,"number":2,"color":"blue","type":"painted"},"type":"stroked"}');
INSERT INTO "journal" VALUES('FXPHS',1,9,20000,'b254606951d7','5ec54720f7e34ef098a07bcb689d25de','{"round":1,"stroke":{"player":"b254606951d7","row":2,"column":1,"number":2,"color":"red","type":"painted"},"type":"stroked"}');
INSERT INTO "journal" VALUES('FXPHS',1,10,20000,'b254606951d7','0bea22c5c3454c4faddb1c86c5300ca9','{"round":1,"stroke":{"player":"b254606951d7","row":2,"column":2,"number":3,"color":"yellow","type":"painted"},"type":"stroked"}');
INSERT INTO "journal" VALUES('FXPHS',1,11,20000,NULL,NULL,'{"round":1,"timed":true,"type":"solved"}');
INSERT INTO "journal" VALUES('FXPHS',1,12,30000,'b254606951d7','b21a3f58df6b4cd98b98451b13a67a08','{"type":"game-ended"}');
INSERT INTO "journal" VALUES('GGSHZ',1,1,0,'b254606951d7','5e9bdb2727a84d01a79254bf81d3dea5',NULL);
INSERT INTO "journal" VALUES('GGSHZ',1,2,0,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('GGSHZ',1,3,0,NULL,NULL,'{"early_look_ms":0,"type":"flipped"}');
INSERT INTO "journal" VALUES('GGSHZ',1,4,10000,NULL,NULL,NULL);
INSERT INTO "journal" VALUES('GGSHZ',1,5,10000,'b254606951d7','8e871c74d1104194acbed9a6480e44f2','{"player":"b254606951d7","match":{"row":0,"column":5,"turn":{"row":0,"column":3,"direction":"clockwise"}},"points":1,"type":"found"}');
INSERT INTO "journal" VALUES('GGSHZ',1,6,10000,NULL,NULL,'{"why":"all-answered","type":"tile-ended"}');
INSERT INTO "journal" VALUES('GGSHZ',1,7,10000,NULL,NULL,'{"early_look_ms":0,"type":"flipped"}');
INSERT INTO "journal" VALUES('GGSHZ',1,8,20000,NULL,NULL,NULL);
INSERT INTO "journal" VALUES('GGSHZ',1,9,20000,'b254606951d7','13d8aa00be7b434784b302785f0133e3','{"player":"b254606951d7","match":{"row":6,"column":3,"turn":null},"points":1,"type":"found"}');
INSERT INTO "journal" VALUES('GGSHZ',1,10,20000,NULL,NULL,'{"why":"all-answered","type":"tile-ended"}');
INSERT INTO "journal" VALUES('GGSHZ',1,11,20000,NULL,NULL,'{"early_look_ms":0,"type":"flipped"}');
INSERT INTO "journal" VALUES('GGSHZ',1,12,30000,NULL,NULL,NULL);
INSERT INTO "journal" VALUES('GGSHZ',1,13,30000,'b254606951d7','3be46ce8a1bd4999a1138c7dfbae6560','{"player":"b254606951d7","match":{"row":1,"column":5,"turn":{"row":0,"column":2,"direction":"clockwise"}},"points":1,"type":"found"}');
INSERT INTO "journal" VALUES('GGSHZ',1,14,30000,NULL,NULL,'{"why":"all-answered","type":"tile-ended"}');
INSERT INTO "journal" VALUES('GGSHZ',1,15,30000,NULL,NULL,'{"early_look_ms":0,"type":"flipped"}');
INSERT INTO "journal" VALUES('GGSHZ',1,16,40000,NULL,NULL,NULL);
INSERT INTO "journal" VALUES('GGSHZ',1,17,40000,'b254606951d7','5a66affb5d2446bda077a0eb759b619f','{"player":"b254606951d7","match":{"row":3,"column":7,"turn":{"row":1,"column":3,"direction":"clockwise"}},"points":1,"type":"found"}');
INSERT INTO "journal" VALUES('GGSHZ',1,18,40000,NULL,NULL,'{"why":"all-answered","type":"tile-ended"}');
INSERT INTO "journal" VALUES('GGSHZ',1,19,40000,NULL,NULL,'{"early_look_ms":0,"type":"flipped"}');
INSERT INTO "journal" VALUES('GGSHZ',1,20,50000,NULL,NULL,NULL);
INSERT INTO "journal" VALUES('GGSHZ',1,21,50000,'b254606951d7','cbad8bfd4da34e6bbe825aab16c1088a','{"player":"b254606951d7","match":{"row":3,"column":6,"turn":{"row":2,"column":3,"direction":"counterclockwise"}},"points":1,"type":"found"}');
INSERT INTO "journal" VALUES('GGSHZ',1,22,50000,NULL,NULL,'{"why":"all-answered","type":"tile-ended"}');
INSERT INTO "journal" VALUES('GGSHZ',1,23,50000,NULL,NULL,'{"early_look_ms":0,"type":"flipped"}');
INSERT INTO "journal" VALUES('GGSHZ',1,24,60000,NULL,NULL,NULL);
INSERT INTO "journal" VALUES('GGSHZ',1,25,60000,'b254606951d7','dc8a44875b0640c794f007e29c60c974','{"player":"b254606951d7","match":{"row":3,"column":7,"turn":{"row":2,"column":3,"direction":"counterclockwise"}},"points":1,"type":"found"}');
INSERT INTO "journal" VALUES('GGSHZ',1,26,60000,NULL,NULL,'{"why":"all-answered","type":"tile-ended"}');
INSERT INTO "journal" VALUES('GGSHZ',1,27,60000,NULL,NULL,'{"early_look_ms":0,"type":"flipped"}');
INSERT INTO "journal" VALUES('GGSHZ',1,28,70000,NULL,NULL,NULL);
INSERT INTO "journal" VALUES('GGSHZ',1,29,70000,'b254606951d7','d06a6152e19948fdbd13449afd5af705','{"player":"b254606951d7","match":{"row":3,"column":2,"turn":null},"points":1,"type":"found"}');
INSERT INTO "journal" VALUES('GGSHZ',1,30,70000,NULL,NULL,'{"why":"all-answered","type":"tile-ended"}');
INSERT INTO "journal" VALUES('GGSHZ',1,31,70000,NULL,NULL,'{"early_look_ms":0,"type":"flipped"}');
INSERT INTO "journal" VALUES('GGSHZ',1,32,80000,NULL,NULL,NULL);
INSERT INTO "journal" VALUES('GGSHZ',1,33,80000,'b254606951d7','8a407d7191cb45ccb4d5e948efee54e5','{"player":"b254606951d7","match":{"row":0,"column":5,"turn":{"row":0,"column":2,"direction":"clockwise"}},"points":1,"type":"found"}');
INSERT INTO "journal" VALUES('GGSHZ',1,34,80000,NULL,NULL,'{"why":"all-answered","type":"tile-ended"}');
INSERT INTO "journal" VALUES('GGSHZ',1,35,80000,NULL,NULL,'{"early_look_ms":0,"type":"flipped"}');
INSERT INTO "journal" VALUES('GGSHZ',1,36,90000,NULL,NULL,NULL);
INSERT INTO "journal" VALUES('GGSHZ',1,37,90000,'b254606951d7','56f9e4086dd240c0a71eea23b8615364','{"player":"b254606951d7","match":{"row":0,"column":3,"turn":null},"points":1,"type":"found"}');
INSERT INTO "journal" VALUES('GGSHZ',1,38,90000,NULL,NULL,'{"why":"all-answered","type":"tile-ended"}');
INSERT INTO "journal" VALUES('GGSHZ',1,39,90000,NULL,NULL,'{"early_look_ms":0,"type":"flipped"}');
INSERT INTO "journal" VALUES('GGSHZ',1,40,100000,NULL,NULL,NULL);
INSERT INTO "journal" VALUES('GGSHZ',1,41,100000,'b254606951d7','2603dca6065443d0b084e0059fb17fa2','{"player":"b254606951d7","match":{"row":3,"column":9,"turn":{"row":2,"column":5,"direction":"clockwise"}},"points":1,"type":"found"}');
INSERT INTO "journal" VALUES('GGSHZ',1,42,100000,NULL,NULL,'{"why":"all-answered","type":"tile-ended"}');
INSERT INTO "journal" VALUES('GGSHZ',1,43,100000,NULL,NULL,'{"type":"game-ended"}');
INSERT INTO "journal" VALUES('MKRFXTRMXX',1,1,0,NULL,NULL,'{"player":null,"type":"host-changed"}');
INSERT INTO "journal" VALUES('MKRFXTRMXX',1,2,0,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('MKRFXTRMXX',1,3,0,NULL,NULL,'{"early_look_ms":0,"type":"flipped"}');
INSERT INTO "journal" VALUES('NGDRNXTZJZ',1,1,0,NULL,NULL,'{"player":null,"type":"host-changed"}');
INSERT INTO "journal" VALUES('NGDRNXTZJZ',1,2,3000,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('NGDRNXTZJZ',1,3,3000,'21b3a7551a2a','4ae93c056cf447179c1dc46690a8512f','{"player":"21b3a7551a2a","row":0,"column":0,"number":2,"color":null,"type":"painted"}');
INSERT INTO "journal" VALUES('NMWCQ',1,1,0,'b254606951d7','a5ea3445ee4748b0ab25e1610ffc933f',NULL);
INSERT INTO "journal" VALUES('NMWCQ',1,2,0,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('NMWCQ',1,3,0,NULL,NULL,'{"head_starts":[],"type":"flipped"}');
INSERT INTO "journal" VALUES('NMWCQ',1,4,10000,'21b3a7551a2a','cf310fd384794a2dbab39ecd1b5cfbd3','{"player":"21b3a7551a2a","press":null,"held_back":0,"type":"called"}');
INSERT INTO "journal" VALUES('NMWCQ',1,5,10000,'21b3a7551a2a','338f95a043cf499db261461b2c77f75f','{"player":"21b3a7551a2a","claim":{"row":1,"column":0,"turn":{"row":0,"column":0,"direction":"counterclockwise"}},"type":"shown"}');
INSERT INTO "journal" VALUES('NMWCQ',1,6,10000,NULL,NULL,'{"player":"21b3a7551a2a","worth":1,"match":{"row":1,"column":0,"turn":{"row":0,"column":0,"direction":"counterclockwise"}},"penalty_from":null,"type":"tile-won"}');
INSERT INTO "journal" VALUES('NMWCQ',1,7,10000,NULL,NULL,'{"type":"game-ended"}');
INSERT INTO "journal" VALUES('QQQMS',1,1,0,'b254606951d7','c879faf52f4040bf96b3185ba6ff4dc9',NULL);
INSERT INTO "journal" VALUES('QQQMS',1,2,0,'b254606951d7','26610067cea64298ad6ea90ac99d3d7e',NULL);
INSERT INTO "journal" VALUES('QQQMS',1,3,0,NULL,NULL,'{"starters":{"21b3a7551a2a":[[0,0],[1,1]]},"ahead":[],"head_start_ms":0,"type":"help-given"}');
INSERT INTO "journal" VALUES('QQQMS',1,4,0,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('QQQMS',1,5,10000,NULL,NULL,NULL);
INSERT INTO "journal" VALUES('QQQMS',1,6,10000,'b254606951d7','27ea688d14a64f42ac599eb9622cf38e','{"player":"b254606951d7","row":0,"column":0,"number":1,"color":"blue","type":"painted"}');
INSERT INTO "journal" VALUES('QQQMS',1,7,10000,'b254606951d7','7c5a9ca44c1f4f43b53bd7bd59a738a6','{"player":"b254606951d7","row":0,"column":1,"number":2,"color":"red","type":"painted"}');
INSERT INTO "journal" VALUES('QQQMS',1,8,10000,'b254606951d7','06e0af593ea74245bcc79ef0f881ad89','{"player":"b254606951d7","row":0,"column":2,"number":2,"color":"blue","type":"painted"}');
INSERT INTO "journal" VALUES('QQQMS',1,9,10000,'b254606951d7','62374fb5e92348a489415384f09cf11c','{"player":"b254606951d7","row":1,"column":0,"number":1,"color":"yellow","type":"painted"}');
INSERT INTO "journal" VALUES('QQQMS',1,10,10000,'b254606951d7','f7a193205f294468be615935d69892b6','{"player":"b254606951d7","row":1,"column":1,"number":3,"color":"red","type":"painted"}');
INSERT INTO "journal" VALUES('QQQMS',1,11,10000,'b254606951d7','77622c6ebbcc4e6d8ad2e7a8d3de6aae','{"player":"b254606951d7","row":1,"column":2,"number":1,"color":"red","type":"painted"}');
INSERT INTO "journal" VALUES('QQQMS',1,12,10000,'b254606951d7','c94d2a61c12f4f1a90cf113d2689ad8c','{"player":"b254606951d7","row":2,"column":0,"number":3,"color":"yellow","type":"painted"}');
INSERT INTO "journal" VALUES('QQQMS',1,13,10000,'b254606951d7','09cddf0816e244acbdd8242fae59bb46','{"player":"b254606951d7","row":2,"column":1,"number":2,"color":"yellow","type":"painted"}');
INSERT INTO "journal" VALUES('QQQMS',1,14,10000,'b254606951d7','2b535741503f45a0959e58d698480f8a','{"player":"b254606951d7","row":2,"column":2,"number":3,"color":"blue","type":"painted"}');
INSERT INTO "journal" VALUES('QQQMS',1,15,10000,'b254606951d7','8f9f70c971d44e6ba4523efc71ffd769','{"player":"b254606951d7","points":2,"type":"announced"}');
INSERT INTO "journal" VALUES('QQQMS',1,16,11500,NULL,NULL,'{"player":"10096eaa1e56","presence":"away","removed":false,"type":"presence-changed"}');
INSERT INTO "journal" VALUES('QQQMS',1,17,18500,NULL,NULL,NULL);
INSERT INTO "journal" VALUES('QQQMS',1,18,24500,NULL,NULL,NULL);
INSERT INTO "journal" VALUES('RKHSSJZKCX',1,1,4000,NULL,NULL,'{"player":null,"type":"host-changed"}');
INSERT INTO "journal" VALUES('RKHSSJZKCX',1,2,7000,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('RKHSSJZKCX',1,3,10000,NULL,NULL,'{"early_look_ms":0,"type":"flipped"}');
INSERT INTO "journal" VALUES('RKHSSJZKCX',1,4,10000,'b254606951d7','bc323a7a7698495baf31b79101ed5d19','{"player":"b254606951d7","match":{"row":3,"column":7,"turn":{"row":1,"column":3,"direction":"clockwise"}},"points":2,"type":"found"}');
INSERT INTO "journal" VALUES('THMVX',1,1,0,'b254606951d7','15f9c737136e44a8b7d5a38107ed75ba',NULL);
INSERT INTO "journal" VALUES('THMVX',1,2,0,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('THMVX',1,3,0,NULL,NULL,'{"early_look_ms":0,"type":"flipped"}');
INSERT INTO "journal" VALUES('THMVX',1,4,0,'b254606951d7','47923c142cc447de9c0a664a64e62ee8','{"player":"b254606951d7","match":{"row":3,"column":3,"turn":{"row":2,"column":2,"direction":"counterclockwise"}},"points":2,"type":"found"}');
INSERT INTO "journal" VALUES('THMVX',1,5,7000,NULL,NULL,NULL);
INSERT INTO "journal" VALUES('THMVX',1,6,13000,NULL,NULL,NULL);
INSERT INTO "journal" VALUES('TRWJZ',1,1,0,'b254606951d7','cc8f2ea8b5e14332b96eb7bbbcfeae09',NULL);
INSERT INTO "journal" VALUES('TRWJZ',1,2,0,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('TRWJZ',1,3,0,NULL,NULL,'{"early_look_ms":0,"type":"flipped"}');
INSERT INTO "journal" VALUES('TRWJZ',1,4,10000,NULL,NULL,NULL);
INSERT INTO "journal" VALUES('TRWJZ',1,5,10000,'b254606951d7','7931cc0b00a84b64b51de7c3b9ac5d0f','{"player":"b254606951d7","match":{"row":2,"column":7,"turn":null},"points":1,"type":"found"}');
INSERT INTO "journal" VALUES('TRWJZ',1,6,10000,NULL,NULL,'{"why":"all-answered","type":"tile-ended"}');
INSERT INTO "journal" VALUES('TRWJZ',1,7,10000,NULL,NULL,'{"early_look_ms":0,"type":"flipped"}');
INSERT INTO "journal" VALUES('TRWJZ',1,8,20000,NULL,NULL,NULL);
INSERT INTO "journal" VALUES('TRWJZ',1,9,20000,'b254606951d7','6f8ead0564c7444ca63195c18825664b','{"player":"b254606951d7","match":{"row":1,"column":5,"turn":null},"points":1,"type":"found"}');
INSERT INTO "journal" VALUES('TRWJZ',1,10,20000,NULL,NULL,'{"why":"all-answered","type":"tile-ended"}');
INSERT INTO "journal" VALUES('TRWJZ',1,11,20000,NULL,NULL,'{"type":"game-ended"}');
INSERT INTO "journal" VALUES('WNSKK',1,1,0,'b254606951d7','026f49e126f74f039770cd65e3c70127',NULL);
INSERT INTO "journal" VALUES('WNSKK',1,2,0,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('WNSKK',1,3,0,NULL,NULL,'{"head_starts":[],"type":"flipped"}');
INSERT INTO "journal" VALUES('WNSKK',1,4,10000,'b254606951d7','111f14c0cd5d43b981e79cc56d20fc72','{"player":"b254606951d7","press":null,"held_back":0,"type":"called"}');
INSERT INTO "journal" VALUES('WNSKK',1,5,10000,'b254606951d7','bedabeeb2ccb4672b010c400da28b712','{"player":"b254606951d7","claim":{"row":0,"column":9,"turn":{"row":0,"column":4,"direction":"counterclockwise"}},"type":"shown"}');
INSERT INTO "journal" VALUES('WNSKK',1,6,10000,NULL,NULL,'{"player":"b254606951d7","worth":1,"match":{"row":0,"column":9,"turn":{"row":0,"column":4,"direction":"counterclockwise"}},"penalty_from":null,"type":"tile-won"}');
INSERT INTO "journal" VALUES('WNSKK',1,7,10000,NULL,NULL,'{"type":"game-ended"}');
INSERT INTO "journal" VALUES('WNSKK',2,8,10000,'b254606951d7','2cb0c926d1a843308d1169ab5e5de9a6',NULL);
INSERT INTO "journal" VALUES('WNSKK',2,9,10000,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('WNSKK',2,10,10000,NULL,NULL,'{"head_starts":[],"type":"flipped"}');
INSERT INTO "journal" VALUES('WNSKK',2,11,20000,'21b3a7551a2a','afa7ae48e3b34fd79a90f37db71cd5d5','{"player":"21b3a7551a2a","press":null,"held_back":0,"type":"called"}');
INSERT INTO "journal" VALUES('WNSKK',2,12,20000,'21b3a7551a2a','37b0b8875a0848628d73e239ec30491d','{"player":"21b3a7551a2a","claim":{"row":1,"column":3,"turn":{"row":0,"column":2,"direction":"clockwise"}},"type":"shown"}');
INSERT INTO "journal" VALUES('WNSKK',2,13,20000,NULL,NULL,'{"player":"21b3a7551a2a","worth":1,"match":{"row":1,"column":3,"turn":{"row":0,"column":2,"direction":"clockwise"}},"penalty_from":null,"type":"tile-won"}');
INSERT INTO "journal" VALUES('WNSKK',2,14,20000,NULL,NULL,'{"type":"game-ended"}');
INSERT INTO "journal" VALUES('WNSKK',3,15,20000,'b254606951d7','a6fd1cc99e424d3ea1aa16f686f22a39',NULL);
INSERT INTO "journal" VALUES('WNSKK',3,16,20000,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('WNSKK',3,17,20000,NULL,NULL,'{"head_starts":[],"type":"flipped"}');
INSERT INTO "journal" VALUES('WNSKK',3,18,30000,'10096eaa1e56','eea1c763343946b9a10535e127843ae1','{"player":"10096eaa1e56","press":null,"held_back":0,"type":"called"}');
INSERT INTO "journal" VALUES('WNSKK',3,19,30000,'10096eaa1e56','7d9a6cc8c85d43fba87f28a4c87db826','{"player":"10096eaa1e56","claim":{"row":0,"column":1,"turn":null},"type":"shown"}');
INSERT INTO "journal" VALUES('WNSKK',3,20,30000,NULL,NULL,'{"player":"10096eaa1e56","worth":1,"match":{"row":0,"column":1,"turn":null},"penalty_from":null,"type":"tile-won"}');
INSERT INTO "journal" VALUES('WNSKK',3,21,30000,NULL,NULL,'{"type":"game-ended"}');
INSERT INTO "journal" VALUES('WNSKK',4,22,30000,'b254606951d7','75103d738844414db9533b12da98f884',NULL);
INSERT INTO "journal" VALUES('WNSKK',4,23,30000,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('WNSKK',4,24,30000,NULL,NULL,'{"head_starts":[],"type":"flipped"}');
INSERT INTO "journal" VALUES('WNSKK',4,25,40000,'968b5fecc6bd','8bdb0342e3454504bbb86a76aaa0f03c','{"player":"968b5fecc6bd","press":null,"type":"challenged"}');
INSERT INTO "journal" VALUES('WNSKK',4,26,70000,NULL,NULL,'{"player":"968b5fecc6bd","worth":1,"match":null,"penalty_from":null,"type":"tile-won"}');
INSERT INTO "journal" VALUES('WNSKK',4,27,70000,NULL,NULL,'{"type":"game-ended"}');
INSERT INTO "journal" VALUES('WNSKK',5,28,70000,'b254606951d7','282d89a732d6421d94f92eff730d5fe6',NULL);
INSERT INTO "journal" VALUES('XPKBCQKZXZ',1,1,0,NULL,NULL,'{"player":null,"type":"host-changed"}');
INSERT INTO "journal" VALUES('XPKBCQKZXZ',1,2,3000,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('XPKBCQKZXZ',1,3,63000,'b254606951d7','d2302100d89f43738a51f8878b752aa3','{"player":"b254606951d7","row":0,"column":0,"number":1,"color":"red","type":"painted"}');
INSERT INTO "journal" VALUES('XPKBCQKZXZ',1,4,63000,'b254606951d7','1edbb7e469a84d97bbe1b58187eae4e7','{"player":"b254606951d7","row":0,"column":1,"number":3,"color":"red","type":"painted"}');
INSERT INTO "journal" VALUES('XPKBCQKZXZ',1,5,63000,'b254606951d7','8be349d71ccd4e3c821e07059560f5fd','{"player":"b254606951d7","row":0,"column":2,"number":1,"color":"blue","type":"painted"}');
INSERT INTO "journal" VALUES('XPKBCQKZXZ',1,6,63000,'b254606951d7','a83e97ca94694cf3b5b2e1760ccced95','{"player":"b254606951d7","row":1,"column":0,"number":2,"color":"red","type":"painted"}');
INSERT INTO "journal" VALUES('XPKBCQKZXZ',1,7,63000,'b254606951d7','de7ac241eb3140dbb4acdababe4a5b69','{"player":"b254606951d7","row":1,"column":1,"number":2,"color":"yellow","type":"painted"}');
INSERT INTO "journal" VALUES('XPKBCQKZXZ',1,8,63000,'b254606951d7','02a096e5384b4ca19e49b7c091f664e0','{"player":"b254606951d7","row":1,"column":2,"number":3,"color":"blue","type":"painted"}');
INSERT INTO "journal" VALUES('XPKBCQKZXZ',1,9,63000,'b254606951d7','a3bcef9174f24b6bbd93648f1ee8ad29','{"player":"b254606951d7","row":2,"column":0,"number":2,"color":"blue","type":"painted"}');
INSERT INTO "journal" VALUES('XPKBCQKZXZ',1,10,63000,'b254606951d7','86c53a9a22a04508a895110a725bc7f3','{"player":"b254606951d7","row":2,"column":1,"number":1,"color":"yellow","type":"painted"}');
INSERT INTO "journal" VALUES('XPKBCQKZXZ',1,11,63000,'b254606951d7','6aba1d14b5fb4be1906ab1295a1aa784','{"player":"b254606951d7","row":2,"column":2,"number":3,"color":"yellow","type":"painted"}');
INSERT INTO "journal" VALUES('XPKBCQKZXZ',1,12,63000,'b254606951d7','809721ba0fec43398e88ba930bdbea5a','{"player":"b254606951d7","points":0,"type":"announced"}');
INSERT INTO "journal" VALUES('XPKBCQKZXZ',1,13,63000,NULL,NULL,'{"why":"solved","verdicts":[{"player":"b254606951d7","errors":[],"penalty":0}],"type":"round-ended"}');
INSERT INTO "journal" VALUES('XPKBCQKZXZ',1,14,63000,NULL,NULL,'{"type":"game-ended"}');
CREATE TABLE leases (
	room_code TEXT NOT NULL, 
	server_id TEXT, 
	epoch BIGINT NOT NULL, 
	CONSTRAINT pk_leases PRIMARY KEY (room_code), 
	CONSTRAINT fk_leases_room_code FOREIGN KEY(room_code) REFERENCES rooms (code)
);
CREATE TABLE "magazines" (
	id TEXT NOT NULL, 
	title TEXT NOT NULL, 
	owner_id TEXT NOT NULL, 
	contents JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	disowned BOOLEAN DEFAULT 0 NOT NULL, 
	puzzles JSON NOT NULL, 
	CONSTRAINT pk_magazines PRIMARY KEY (id), 
	CONSTRAINT fk_magazines_owner_id FOREIGN KEY(owner_id) REFERENCES players (id)
);
INSERT INTO "magazines" VALUES('50cbb77efb6a','Untitled','b254606951d7','[[3,"beginner"]]','2030-01-01 20:01:50.000000',0,'[{"grid":{"size":3,"marks":[{"between":[[0,0],[0,1]],"value":4,"crossed":false},{"between":[[0,1],[0,2]],"value":"green","crossed":false},{"between":[[0,0],[1,0]],"value":6,"crossed":false},{"between":[[0,2],[1,2]],"value":"purple","crossed":false},{"between":[[1,0],[1,1]],"value":"orange","crossed":false},{"between":[[1,0],[2,0]],"value":"purple","crossed":false},{"between":[[1,1],[2,1]],"value":"orange","crossed":false},{"between":[[1,2],[2,2]],"value":"orange","crossed":false},{"between":[[2,0],[2,1]],"value":3,"crossed":true},{"between":[[2,1],[2,2]],"value":5,"crossed":false}]},"solution":[[[3,"blue"],[1,"yellow"],[1,"blue"]],[[3,"red"],[2,"yellow"],[1,"red"]],[[2,"blue"],[2,"red"],[3,"yellow"]]],"level":"beginner"}]');
CREATE TABLE match_tickets (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	room_code TEXT, 
	asked_at DATETIME NOT NULL, 
	CONSTRAINT pk_match_tickets PRIMARY KEY (player_id, game), 
	CONSTRAINT fk_match_tickets_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_match_tickets_room_code FOREIGN KEY(room_code) REFERENCES rooms (code)
);
CREATE TABLE members (
	room_code TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (room_code, player_id), 
	CONSTRAINT fk_members_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_members_room_code FOREIGN KEY(room_code) REFERENCES rooms (code)
);
INSERT INTO "members" VALUES('NMWCQ','b254606951d7',0);
INSERT INTO "members" VALUES('NMWCQ','21b3a7551a2a',1);
INSERT INTO "members" VALUES('CMSNS','b254606951d7',0);
INSERT INTO "members" VALUES('CMSNS','f20dd46a226e',1);
INSERT INTO "members" VALUES('CMSNS','10096eaa1e56',2);
INSERT INTO "members" VALUES('FXPHS','b254606951d7',0);
INSERT INTO "members" VALUES('XPKBCQKZXZ','b254606951d7',0);
INSERT INTO "members" VALUES('WNSKK','b254606951d7',0);
INSERT INTO "members" VALUES('GGSHZ','b254606951d7',0);
INSERT INTO "members" VALUES('TRWJZ','b254606951d7',0);
INSERT INTO "members" VALUES('QQQMS','b254606951d7',0);
INSERT INTO "members" VALUES('QQQMS','21b3a7551a2a',1);
INSERT INTO "members" VALUES('QQQMS','10096eaa1e56',2);
INSERT INTO "members" VALUES('BHJBN','b254606951d7',0);
INSERT INTO "members" VALUES('BHJBN','21b3a7551a2a',1);
INSERT INTO "members" VALUES('CMQBN','21b3a7551a2a',0);
INSERT INTO "members" VALUES('CMQBN','4fa4a57b5374',1);
INSERT INTO "members" VALUES('THMVX','b254606951d7',0);
INSERT INTO "members" VALUES('THMVX','10096eaa1e56',1);
INSERT INTO "members" VALUES('NGDRNXTZJZ','21b3a7551a2a',0);
INSERT INTO "members" VALUES('RKHSSJZKCX','b254606951d7',0);
INSERT INTO "members" VALUES('RKHSSJZKCX','21b3a7551a2a',1);
INSERT INTO "members" VALUES('MKRFXTRMXX','10096eaa1e56',0);
INSERT INTO "members" VALUES('MKRFXTRMXX','7fc5da119328',1);
CREATE TABLE night_tallies (
	room_code TEXT NOT NULL, 
	games INTEGER NOT NULL, 
	games_together INTEGER NOT NULL, 
	players JSON NOT NULL, progress JSON DEFAULT '{}' NOT NULL, barred JSON DEFAULT '[]' NOT NULL, feats JSON, 
	CONSTRAINT pk_night_tallies PRIMARY KEY (room_code), 
	CONSTRAINT fk_night_tallies_room_code FOREIGN KEY(room_code) REFERENCES rooms (code)
);
INSERT INTO "night_tallies" VALUES('WNSKK',3,3,'[["b254606951d7", "100", "1", 3, 0], ["21b3a7551a2a", "500", "3", 3, 1], ["10096eaa1e56", "500", "3", 3, 1], ["968b5fecc6bd", "500", "3", 3, 1]]','{"b254606951d7": [3, 0, 3, 0, 0, 0, 4, 33333, 33333, 33333], "21b3a7551a2a": [3, 0, 3, 3, 0, 1, 1, 100000, 33333, 33333], "10096eaa1e56": [3, 0, 3, 3, 0, 1, 2, 33333, 33333, 33333], "968b5fecc6bd": [3, 0, 3, 3, 1, 1, 3, 33333, 100000, 33333]}','[]','{"quickest-call": {"21b3a7551a2a": 100, "10096eaa1e56": 100}, "matches": {"21b3a7551a2a": 1, "10096eaa1e56": 1}, "turns": {"21b3a7551a2a": 1}, "corners": {"21b3a7551a2a": 1}, "tile-run": {"21b3a7551a2a": 1, "10096eaa1e56": 1, "968b5fecc6bd": 1}, "no-woops": {"21b3a7551a2a": 1, "10096eaa1e56": 1}, "bluff": {"968b5fecc6bd": 0}, "challenges": {"968b5fecc6bd": 1}}');
INSERT INTO "night_tallies" VALUES('NMWCQ',1,1,'[["b254606951d7","0","1",1,0],["21b3a7551a2a","100","1",1,1]]','{"b254606951d7":[1,0,1,0,0,0,2,0,0,0],"21b3a7551a2a":[1,0,1,1,1,1,1,100000,100000,100000]}','[]','{"quickest-call":{"21b3a7551a2a":100},"matches":{"21b3a7551a2a":1},"turns":{"21b3a7551a2a":1},"tile-run":{"21b3a7551a2a":1},"no-woops":{"21b3a7551a2a":1}}');
INSERT INTO "night_tallies" VALUES('CMSNS',2,2,'[["b254606951d7","50","1",2,0],["f20dd46a226e","125","1",2,1],["10096eaa1e56","125","1",2,1]]','{"b254606951d7":[2,0,2,0,0,0,3,25000,25000,25000],"f20dd46a226e":[2,0,2,2,0,1,1,100000,25000,25000],"10096eaa1e56":[2,0,2,2,1,1,2,25000,100000,25000]}','[]','{"quickest-call":{"f20dd46a226e":100,"10096eaa1e56":100},"matches":{"f20dd46a226e":1,"10096eaa1e56":1},"turns":{"f20dd46a226e":1,"10096eaa1e56":1},"tile-run":{"f20dd46a226e":1,"10096eaa1e56":1},"no-woops":{"f20dd46a226e":1,"10096eaa1e56":1},"corners":{"10096eaa1e56":1}}');
INSERT INTO "night_tallies" VALUES('RGRHG',1,1,'[["21b3a7551a2a","100","1",1,1],["b254606951d7","0","1",1,0]]','{"21b3a7551a2a":[1,0,1,1,1,1,1,100000,100000,100000],"b254606951d7":[1,0,1,0,0,0,2,0,0,0]}','[]','{}');
INSERT INTO "night_tallies" VALUES('FXPHS',1,0,'[["b254606951d7","0","1",0,0]]','{"b254606951d7":[1,0,0,0,0,0,0,0,0,0]}','[]','{}');
INSERT INTO "night_tallies" VALUES('XPKBCQKZXZ',1,0,'[["b254606951d7","0","1",0,0]]','{"b254606951d7":[1,0,0,0,0,0,0,0,0,0]}','[]','{"fastest-grid":{"b254606951d7":600},"flawless-grids":{"b254606951d7":1},"flawless-run":{"b254606951d7":1},"first-announcements":{"b254606951d7":1},"right-squares":{"b254606951d7":9}}');
INSERT INTO "night_tallies" VALUES('GGSHZ',1,0,'[["b254606951d7","0","1",0,0]]','{"b254606951d7":[1,0,0,0,0,0,0,0,0,0]}','[]','{"quickest-find":{"b254606951d7":100},"matches":{"b254606951d7":10},"turns":{"b254606951d7":7},"corners":{"b254606951d7":4},"no-woops":{"b254606951d7":10}}');
INSERT INTO "night_tallies" VALUES('TRWJZ',1,0,'[["b254606951d7","0","1",0,0]]','{"b254606951d7":[1,0,0,0,0,0,0,0,0,0]}','[]','{"quickest-find":{"b254606951d7":100},"matches":{"b254606951d7":2},"corners":{"b254606951d7":1},"no-woops":{"b254606951d7":2}}');
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	bot TEXT, 
	account_name TEXT, 
	password_hash TEXT, 
	created_at DATETIME NOT NULL, 
	deleted_at DATETIME, 
	revision INTEGER, name_key TEXT, namesake INTEGER, merged_into TEXT, color TEXT DEFAULT 'gray' NOT NULL, emblem TEXT DEFAULT 'nobody' NOT NULL, identity_revision INTEGER, younger BOOLEAN DEFAULT 0 NOT NULL, banned BOOLEAN DEFAULT 0 NOT NULL, is_operator BOOLEAN DEFAULT 0 NOT NULL, is_invited BOOLEAN DEFAULT 0 NOT NULL, ghost_of TEXT, has_given_name BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (id), 
	CONSTRAINT uq_players_account_name UNIQUE (account_name)
);
INSERT INTO "players" VALUES('b254606951d7','Ada',NULL,'ada','$argon2id$v=19$m=65536,t=3,p=4$cnGxSAy0M2EyAYl7pkaiRQ$qtmpl1Qpy+nhsmnHD6NtLRWQh+8bPPwnMnxmNaiJ0CM','2030-01-01 20:00:00.000000',NULL,2,'ada',1,NULL,'red','cat',2,0,0,1,0,NULL,0);
INSERT INTO "players" VALUES('21b3a7551a2a','Ben',NULL,NULL,NULL,'2030-01-01 20:00:00.000000',NULL,3,'ben',1,NULL,'blue','rocket',3,0,0,0,0,NULL,0);
INSERT INTO "players" VALUES('10096eaa1e56','Cy',NULL,NULL,NULL,'2030-01-01 20:00:00.000000',NULL,NULL,'cy',1,NULL,'yellow','heart',NULL,0,1,0,0,NULL,0);
INSERT INTO "players" VALUES('968b5fecc6bd','Ben',NULL,NULL,NULL,'2030-01-01 20:00:00.000000',NULL,4,NULL,NULL,'21b3a7551a2a','blue','rocket',4,0,0,0,0,NULL,0);
INSERT INTO "players" VALUES('f20dd46a226e','Benny',NULL,NULL,NULL,'2030-01-01 20:00:00.000000',NULL,NULL,NULL,NULL,NULL,'purple','moon',NULL,0,0,0,0,NULL,0);
INSERT INTO "players" VALUES('4fa4a57b5374','Doodle bot','easy',NULL,NULL,'2030-01-01 20:05:46.500000',NULL,NULL,NULL,NULL,NULL,'gray','robot',NULL,0,0,0,0,NULL,0);
INSERT INTO "players" VALUES('7fc5da119328','Ada','ghost',NULL,NULL,'2030-01-01 20:05:59.500000',NULL,NULL,NULL,NULL,NULL,'red','cat',NULL,0,0,0,0,'b254606951d7',0);
CREATE TABLE ratings (
	game TEXT NOT NULL, 
	period TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	games INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	peak INTEGER NOT NULL, is_ranked BOOLEAN DEFAULT 0 NOT NULL, ranked_from INTEGER DEFAULT '0' NOT NULL, played INTEGER DEFAULT '0' NOT NULL, proven INTEGER DEFAULT '0' NOT NULL, met TEXT DEFAULT '' NOT NULL, met_established TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (game, period, player_id), 
	CONSTRAINT fk_ratings_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "ratings" VALUES('acuity','all','b254606951d7',2.47218454852829303556e+01,8.25650908358715795998e+00,3,1,1494,0,0,9,0,'21b3a7551a2a,968b5fecc6bd','');
INSERT INTO "ratings" VALUES('acuity','all','21b3a7551a2a',2.51356473371986126612e+01,8.27051407612920286283e+00,3,2,1511,0,0,9,0,'968b5fecc6bd,b254606951d7','');
INSERT INTO "ratings" VALUES('acuity','2030','b254606951d7',2.47218454852829303556e+01,8.25650908358715795998e+00,3,1,1494,0,0,9,0,'21b3a7551a2a,968b5fecc6bd','');
INSERT INTO "ratings" VALUES('acuity','2030','21b3a7551a2a',2.51356473371986126612e+01,8.27051407612920286283e+00,3,2,1511,0,0,9,0,'968b5fecc6bd,b254606951d7','');
INSERT INTO "ratings" VALUES('acuity','2030-01','b254606951d7',2.47218454852829303556e+01,8.25650908358715795998e+00,3,1,1494,0,0,9,0,'21b3a7551a2a,968b5fecc6bd','');
INSERT INTO "ratings" VALUES('acuity','2030-01','21b3a7551a2a',2.51356473371986126612e+01,8.27051407612920286283e+00,3,2,1511,0,0,9,0,'968b5fecc6bd,b254606951d7','');
CREATE TABLE records (
	contest TEXT NOT NULL, 
	team TEXT NOT NULL, 
	game_id INTEGER NOT NULL, 
	value BIGINT NOT NULL, 
	perfect BOOLEAN NOT NULL, 
	CONSTRAINT pk_records PRIMARY KEY (contest, team), 
	CONSTRAINT fk_records_game_id FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "records" VALUES('sprint','b254606951d7',12,100000,1);
CREATE TABLE results (
	game_id INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	finished_at DATETIME NOT NULL, 
	score INTEGER NOT NULL, 
	rank INTEGER NOT NULL, 
	rating_before INTEGER, 
	rating_after INTEGER, 
	rated_number INTEGER, 
	weight DOUBLE, played_as TEXT, departure TEXT, counted BOOLEAN DEFAULT 1 NOT NULL, feats JSON, right_answers INTEGER DEFAULT '0' NOT NULL, wrong_answers INTEGER DEFAULT '0' NOT NULL, took_ms BIGINT DEFAULT '0' NOT NULL, after_deletion BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_results PRIMARY KEY (game_id, player_id), 
	CONSTRAINT fk_results_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_results_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "results" VALUES(1,'b254606951d7','acuity','2030-01-01 20:00:10.000000',1,1,NULL,NULL,NULL,NULL,NULL,NULL,1,'{"quickest-call":100,"matches":1,"turns":1,"tile-run":1,"no-woops":1}',1,0,10000,0);
INSERT INTO "results" VALUES(1,'21b3a7551a2a','acuity','2030-01-01 20:00:10.000000',0,2,NULL,NULL,NULL,NULL,NULL,NULL,1,'{}',0,0,0,0);
INSERT INTO "results" VALUES(1,'10096eaa1e56','acuity','2030-01-01 20:00:10.000000',0,2,NULL,NULL,NULL,NULL,NULL,NULL,1,'{}',0,0,0,0);
INSERT INTO "results" VALUES(1,'968b5fecc6bd','acuity','2030-01-01 20:00:10.000000',0,2,NULL,NULL,NULL,NULL,NULL,NULL,1,'{}',0,0,0,0);
INSERT INTO "results" VALUES(2,'b254606951d7','acuity','2030-01-01 20:00:20.000000',0,2,1500,1494,1,0.1,NULL,NULL,1,'{}',0,0,0,0);
INSERT INTO "results" VALUES(2,'21b3a7551a2a','acuity','2030-01-01 20:00:20.000000',1,1,1500,1511,1,0.1,NULL,NULL,1,'{"quickest-call":100,"matches":1,"turns":1,"corners":1,"tile-run":1,"no-woops":1}',1,0,10000,0);
INSERT INTO "results" VALUES(2,'10096eaa1e56','acuity','2030-01-01 20:00:20.000000',0,2,NULL,NULL,NULL,NULL,NULL,NULL,1,'{}',0,0,0,0);
INSERT INTO "results" VALUES(2,'968b5fecc6bd','acuity','2030-01-01 20:00:20.000000',0,2,1500,1494,1,0.1,NULL,NULL,1,'{}',0,0,0,0);
INSERT INTO "results" VALUES(3,'b254606951d7','acuity','2030-01-01 20:00:30.000000',0,2,1494,1494,2,0.1,NULL,NULL,1,'{}',0,0,0,0);
INSERT INTO "results" VALUES(3,'21b3a7551a2a','acuity','2030-01-01 20:00:30.000000',0,2,1511,1511,2,0.1,NULL,NULL,1,'{}',0,0,0,0);
INSERT INTO "results" VALUES(3,'10096eaa1e56','acuity','2030-01-01 20:00:30.000000',1,1,NULL,NULL,NULL,NULL,NULL,NULL,1,'{"quickest-call":100,"matches":1,"tile-run":1,"no-woops":1}',1,0,10000,0);
INSERT INTO "results" VALUES(3,'968b5fecc6bd','acuity','2030-01-01 20:00:30.000000',0,2,1500,1500,1,0.1,NULL,NULL,1,'{}',0,0,0,0);
INSERT INTO "results" VALUES(4,'b254606951d7','acuity','2030-01-01 20:01:10.000000',0,2,1494,1489,3,0.1,NULL,NULL,1,'{}',0,0,0,0);
INSERT INTO "results" VALUES(4,'21b3a7551a2a','acuity','2030-01-01 20:01:10.000000',0,2,1511,1505,3,0.1,NULL,NULL,1,'{}',0,0,0,0);
INSERT INTO "results" VALUES(4,'10096eaa1e56','acuity','2030-01-01 20:01:10.000000',0,2,NULL,NULL,NULL,NULL,NULL,NULL,1,'{}',0,0,0,0);
INSERT INTO "results" VALUES(4,'968b5fecc6bd','acuity','2030-01-01 20:01:10.000000',1,1,1500,1512,1,0.1,NULL,NULL,1,'{"bluff":0,"tile-run":1,"challenges":1}',0,0,0,0);
INSERT INTO "results" VALUES(5,'b254606951d7','acuity','2030-01-01 20:01:20.000000',0,2,NULL,NULL,NULL,NULL,NULL,NULL,1,'{}',0,0,0,0);
INSERT INTO "results" VALUES(5,'21b3a7551a2a','acuity','2030-01-01 20:01:20.000000',1,1,NULL,NULL,NULL,NULL,NULL,NULL,1,'{"quickest-call":100,"matches":1,"turns":1,"tile-run":1,"no-woops":1}',1,0,10000,0);
INSERT INTO "results" VALUES(6,'b254606951d7','acuity','2030-01-01 20:01:30.000000',1,1,NULL,NULL,NULL,NULL,NULL,NULL,1,'{"quickest-call":100,"matches":1,"turns":1,"tile-run":1,"no-woops":1}',1,0,10000,0);
INSERT INTO "results" VALUES(6,'f20dd46a226e','acuity','2030-01-01 20:01:30.000000',0,2,NULL,NULL,NULL,NULL,NULL,NULL,1,'{}',0,0,0,0);
INSERT INTO "results" VALUES(6,'10096eaa1e56','acuity','2030-01-01 20:01:30.000000',0,2,NULL,NULL,NULL,NULL,NULL,NULL,1,'{}',0,0,0,0);
INSERT INTO "results" VALUES(7,'b254606951d7','acuity','2030-01-01 20:01:40.000000',0,2,NULL,NULL,NULL,NULL,NULL,NULL,1,'{}',0,0,0,0);
INSERT INTO "results" VALUES(7,'f20dd46a226e','acuity','2030-01-01 20:01:40.000000',1,1,NULL,NULL,NULL,NULL,NULL,NULL,1,'{"quickest-call":100,"matches":1,"turns":1,"tile-run":1,"no-woops":1}',1,0,10000,0);
INSERT INTO "results" VALUES(7,'10096eaa1e56','acuity','2030-01-01 20:01:40.000000',0,2,NULL,NULL,NULL,NULL,NULL,NULL,1,'{}',0,0,0,0);
INSERT INTO "results" VALUES(8,'b254606951d7','acuity','2030-01-01 20:01:50.000000',0,2,NULL,NULL,NULL,NULL,NULL,NULL,1,'{}',0,0,0,0);
INSERT INTO "results" VALUES(8,'f20dd46a226e','acuity','2030-01-01 20:01:50.000000',0,2,NULL,NULL,NULL,NULL,NULL,NULL,1,'{}',0,0,0,0);
INSERT INTO "results" VALUES(8,'10096eaa1e56','acuity','2030-01-01 20:01:50.000000',1,1,NULL,NULL,NULL,NULL,NULL,NULL,1,'{"quickest-call":100,"matches":1,"turns":1,"corners":1,"tile-run":1,"no-woops":1}',1,0,10000,0);
INSERT INTO "results" VALUES(9,'21b3a7551a2a','acuity','2030-01-01 20:01:50.000000',0,1,NULL,NULL,NULL,NULL,NULL,NULL,1,'{}',0,0,0,0);
INSERT INTO "results" VALUES(9,'b254606951d7','acuity','2030-01-01 20:01:50.000000',0,2,NULL,NULL,NULL,NULL,NULL,NULL,1,'{}',0,0,0,0);
INSERT INTO "results" VALUES(10,'b254606951d7','relax-painting','2030-01-01 20:02:20.000000',1,1,NULL,NULL,NULL,NULL,NULL,NULL,1,'{}',0,0,0,0);
INSERT INTO "results" VALUES(11,'b254606951d7','speed-painting','2030-01-01 20:03:23.000000',0,1,NULL,NULL,NULL,NULL,NULL,NULL,1,'{"fastest-grid":600,"flawless-grids":1,"flawless-run":1,"first-announcements":1,"right-squares":9}',9,0,60000,0);
INSERT INTO "results" VALUES(12,'b254606951d7','acuity','2030-01-01 20:05:03.000000',10,1,NULL,NULL,NULL,NULL,NULL,NULL,1,'{"quickest-find":100,"matches":10,"turns":7,"corners":4,"no-woops":10}',10,0,100000,0);
INSERT INTO "results" VALUES(13,'b254606951d7','acuity','2030-01-01 20:05:23.000000',2,1,NULL,NULL,NULL,NULL,NULL,NULL,1,'{"quickest-find":100,"matches":2,"corners":1,"no-woops":2}',2,0,20000,0);
CREATE TABLE rivalries (
	player_id TEXT NOT NULL, 
	rival_id TEXT NOT NULL, 
	games INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	losses INTEGER NOT NULL, 
	lead INTEGER NOT NULL, 
	lead_since DATETIME NOT NULL, 
	CONSTRAINT pk_rivalries PRIMARY KEY (player_id, rival_id), 
	CONSTRAINT fk_rivalries_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_rivalries_rival_id FOREIGN KEY(rival_id) REFERENCES players (id)
);
INSERT INTO "rivalries" VALUES('21b3a7551a2a','b254606951d7',3,1,0,1,'2030-01-01 20:00:20.000000');
INSERT INTO "rivalries" VALUES('b254606951d7','21b3a7551a2a',3,0,1,-1,'2030-01-01 20:00:20.000000');
CREATE TABLE rooms (
	code TEXT NOT NULL, 
	game TEXT NOT NULL, 
	settings JSON NOT NULL, 
	host_id TEXT NOT NULL, 
	game_number INTEGER NOT NULL, 
	lineup JSON NOT NULL, 
	removed JSON NOT NULL, 
	locked BOOLEAN NOT NULL, 
	listed BOOLEAN NOT NULL, 
	present INTEGER NOT NULL, 
	night_id TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	played_at DATETIME, 
	ended BOOLEAN NOT NULL, arrivals JSON DEFAULT '[]' NOT NULL, former_hosts JSON DEFAULT '[]' NOT NULL, host_request JSON, lessons JSON DEFAULT '{}' NOT NULL, opener_id TEXT, spectators JSON DEFAULT '[]' NOT NULL, options JSON DEFAULT '{}' NOT NULL, muted JSON DEFAULT '[]' NOT NULL, given_names JSON DEFAULT '{}' NOT NULL, audience TEXT DEFAULT 'public' NOT NULL, club_id TEXT, revision INTEGER, ended_at DATETIME, policy JSON, gathering JSON, daily_day DATE, 
	CONSTRAINT pk_rooms PRIMARY KEY (code), 
	CONSTRAINT fk_rooms_host_id FOREIGN KEY(host_id) REFERENCES players (id), 
	CONSTRAINT uq_rooms_night_id UNIQUE (night_id)
);
INSERT INTO "rooms" VALUES('WNSKK','acuity','{"countdown_s":0.0,"fair_calls":true,"helps":{},"younger":[],"variation":"standard","rounds":1,"challenge_s":30,"point_s":2.5,"show_s":6,"pause_s":0.0,"tile_s":30,"board":"6x6","pile":1,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','b254606951d7',5,'[]','[]',0,0,0,'f824f7407d20','2030-01-01 20:00:00.000000','2030-01-01 20:01:10.000000',1,'["b254606951d7","21b3a7551a2a","10096eaa1e56","968b5fecc6bd"]','[]',NULL,'{}','b254606951d7','[]','{"chat":true,"cheers":true,"approve_arrivals":false,"hide_code":false,"generated_names":false,"show_season":false}','[]','{}','public',NULL,1,'2030-01-01 20:01:10.000000',NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('NMWCQ','acuity','{"countdown_s":0.0,"fair_calls":true,"helps":{},"younger":[],"variation":"standard","rounds":1,"challenge_s":30,"point_s":2.5,"show_s":6,"pause_s":0.0,"tile_s":30,"board":"6x6","pile":1,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','b254606951d7',1,'[]','[]',0,0,2,'e5e704dbb353','2030-01-01 20:01:10.000000','2030-01-01 20:01:20.000000',0,'["b254606951d7","21b3a7551a2a"]','[]',NULL,'{}','b254606951d7','[]','{"chat":true,"cheers":true,"approve_arrivals":false,"hide_code":false,"generated_names":false,"show_season":false}','[]','{}','club','e6825d14cf1f',7,NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('CMSNS','acuity','{"countdown_s":0.0,"fair_calls":true,"helps":{},"younger":[],"variation":"standard","rounds":1,"challenge_s":30,"point_s":2.5,"show_s":6,"pause_s":0.0,"tile_s":30,"board":"6x6","pile":1,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','b254606951d7',4,'[]','[]',0,0,3,'e67094979249','2030-01-01 20:01:20.000000','2030-01-01 20:01:50.000000',1,'["b254606951d7","f20dd46a226e","10096eaa1e56"]','[]',NULL,'{}','b254606951d7','[]','{"chat":true,"cheers":true,"approve_arrivals":false,"hide_code":false,"generated_names":false,"show_season":false}','[]','{}','club','e6825d14cf1f',3,'2030-01-01 20:01:50.000000',NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('RGRHG','acuity','{"countdown_s":3,"fair_calls":true,"helps":{},"younger":[],"variation":"standard","rounds":1,"challenge_s":30,"point_s":2.5,"show_s":6,"pause_s":4,"tile_s":30,"board":"6x6","pile":null,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','b254606951d7',1,'[]','[]',0,0,0,'d5bbc23603ac','2030-01-01 20:01:50.000000','2030-01-01 20:01:50.000000',1,'[]','[]',NULL,'{}',NULL,'[]','{}','[]','{}','club','e6825d14cf1f',6,NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('FXPHS','relax-painting','{"countdown_s":0.0,"fair_calls":true,"magazine":"50cbb77efb6a"}','b254606951d7',1,'[]','[]',0,0,1,'1bd73364cad7','2030-01-01 20:01:50.000000',NULL,0,'["b254606951d7"]','[]',NULL,'{}','b254606951d7','[]','{"chat":true,"cheers":true,"approve_arrivals":false,"hide_code":false,"generated_names":false,"show_season":false}','[]','{}','public',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('XPKBCQKZXZ','speed-painting','{"countdown_s":3,"fair_calls":true,"helps":{},"younger":[],"grids":"3x3","level":"easy","magazine":null,"penalty":"per-error","auto_penalty":null,"round_limit_s":3600.0,"closing_s":null,"review_s":null,"time_trial":true}','b254606951d7',1,'[]','[]',0,0,1,'47d47030ccc8','2030-01-01 20:02:20.000000',NULL,0,'["b254606951d7"]','[]',NULL,'{}','b254606951d7','[]','{"chat":false,"cheers":true,"approve_arrivals":false,"hide_code":false,"generated_names":false,"show_season":false}','[]','{}','daily',NULL,NULL,NULL,'{"kind":"daily","details":{"day":"2030-01-01","is_past":false},"only_for":"b254606951d7","gather_ms":0,"company_ms":null,"patience_ms":null,"has_rematch":false,"has_fresh_deal":false,"follows_date":true}',NULL,'2030-01-01');
INSERT INTO "rooms" VALUES('GGSHZ','acuity','{"countdown_s":0.0,"fair_calls":true,"helps":{},"younger":[],"variation":"sprint","rounds":1,"challenge_s":30,"point_s":2.5,"show_s":6,"pause_s":0.0,"tile_s":30,"board":"6x6","pile":10,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','b254606951d7',1,'[]','[]',0,0,1,'2392704c315a','2030-01-01 20:03:23.000000',NULL,0,'["b254606951d7"]','[]',NULL,'{}','b254606951d7','[]','{"chat":true,"cheers":true,"approve_arrivals":false,"hide_code":false,"generated_names":false,"show_season":false}','[]','{}','public',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('TRWJZ','acuity','{"countdown_s":0.0,"fair_calls":true,"helps":{},"younger":[],"variation":"sprint","rounds":1,"challenge_s":30,"point_s":2.5,"show_s":6,"pause_s":0.0,"tile_s":30,"board":"6x6","pile":2,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','b254606951d7',1,'[]','[]',0,0,1,'3311d5df5388','2030-01-01 20:05:03.000000',NULL,0,'["b254606951d7"]','[]',NULL,'{}','b254606951d7','[]','{"chat":true,"cheers":true,"approve_arrivals":false,"hide_code":false,"generated_names":false,"show_season":false}','[]','{}','public',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('QQQMS','speed-painting','{"countdown_s":0.0,"fair_calls":true,"helps":{"21b3a7551a2a":["starter-squares"]},"younger":[],"grids":"3x3:2","level":null,"magazine":null,"penalty":"per-error","auto_penalty":null,"round_limit_s":600.0,"closing_s":120.0,"review_s":null,"time_trial":false}','b254606951d7',1,'[]','[]',0,0,2,'06532a895a2d','2030-01-01 20:05:35.000000',NULL,0,'["b254606951d7","21b3a7551a2a","10096eaa1e56"]','[]',NULL,'{}','b254606951d7','[]','{"chat":true,"cheers":true,"approve_arrivals":false,"hide_code":false,"generated_names":false,"show_season":false}','[]','{}','public',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('BHJBN','acuity','{"countdown_s":0.0,"fair_calls":true,"helps":{},"younger":[],"variation":"standard","rounds":1,"challenge_s":30,"point_s":2.5,"show_s":6,"pause_s":0.0,"tile_s":30,"board":"6x6","pile":2,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','b254606951d7',1,'[]','[]',0,0,2,'1a8f6be64611','2030-01-01 20:05:46.500000',NULL,0,'["b254606951d7","21b3a7551a2a"]','[]',NULL,'{}','b254606951d7','[]','{"chat":true,"cheers":true,"approve_arrivals":false,"hide_code":false,"generated_names":false,"show_season":false}','[]','{}','club','e6825d14cf1f',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('CMQBN','acuity','{"countdown_s":0.0,"fair_calls":true,"helps":{},"younger":[],"variation":"standard","rounds":1,"challenge_s":30,"point_s":2.5,"show_s":6,"pause_s":0.0,"tile_s":30,"board":"6x6","pile":1,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','21b3a7551a2a',1,'[]','[]',0,0,2,'94996891a2a3','2030-01-01 20:05:46.500000',NULL,0,'["21b3a7551a2a","b254606951d7","4fa4a57b5374"]','[]',NULL,'{}','21b3a7551a2a','["b254606951d7"]','{"chat":false,"cheers":true,"approve_arrivals":false,"hide_code":false,"generated_names":false,"show_season":false}','[]','{}','public',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('THMVX','acuity','{"countdown_s":0.0,"fair_calls":true,"helps":{},"younger":[],"variation":"sprint","rounds":1,"challenge_s":30,"point_s":2.5,"show_s":6,"pause_s":0.0,"tile_s":30,"board":"6x6","pile":2,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','b254606951d7',1,'[]','[]',0,0,2,'0ed7925a07b6','2030-01-01 20:05:46.500000',NULL,0,'["b254606951d7","10096eaa1e56"]','[]',NULL,'{}','b254606951d7','[]','{"chat":true,"cheers":true,"approve_arrivals":false,"hide_code":false,"generated_names":false,"show_season":false}','[]','{}','public',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('NGDRNXTZJZ','speed-painting','{"countdown_s":3,"fair_calls":true,"helps":{},"younger":[],"grids":"3x3","level":"easy","magazine":null,"penalty":"per-error","auto_penalty":null,"round_limit_s":3600.0,"closing_s":null,"review_s":null,"time_trial":true}','21b3a7551a2a',1,'[]','[]',0,0,1,'fedc02f5b2ac','2030-01-01 20:05:46.500000',NULL,0,'["21b3a7551a2a"]','[]',NULL,'{}','21b3a7551a2a','[]','{"chat":false,"cheers":true,"approve_arrivals":false,"hide_code":false,"generated_names":false,"show_season":false}','[]','{}','daily',NULL,NULL,NULL,'{"kind":"daily","details":{"day":"2030-01-01","is_past":false},"only_for":"21b3a7551a2a","gather_ms":0,"company_ms":null,"patience_ms":null,"has_rematch":false,"has_fresh_deal":false,"follows_date":true}',NULL,'2030-01-01');
INSERT INTO "rooms" VALUES('RKHSSJZKCX','acuity','{"countdown_s":3,"fair_calls":true,"helps":{},"younger":[],"variation":"sprint","rounds":1,"challenge_s":30,"point_s":2.5,"show_s":6,"pause_s":3.0,"tile_s":30,"board":"6x6","pile":null,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','b254606951d7',1,'[]','[]',0,0,2,'c8c66afedfb8','2030-01-01 20:05:49.500000',NULL,0,'["b254606951d7","21b3a7551a2a"]','[]',NULL,'{}','b254606951d7','[]','{"chat":false,"cheers":true,"approve_arrivals":false,"hide_code":false,"generated_names":false,"show_season":false}','[]','{}','public',NULL,NULL,NULL,'{"kind":"match","details":{},"only_for":null,"gather_ms":10000,"company_ms":4000,"patience_ms":31000,"has_rematch":true,"has_fresh_deal":true,"follows_date":false}',NULL,NULL);
INSERT INTO "rooms" VALUES('MKRFXTRMXX','acuity','{"countdown_s":0.0,"fair_calls":true,"helps":{},"younger":[],"variation":"sprint","rounds":1,"challenge_s":30,"point_s":2.5,"show_s":6,"pause_s":0.0,"tile_s":30,"board":"6x6","pile":2,"youngest":null,"early_look_s":5,"count_to_ten_s":10,"snatch_s":8}','10096eaa1e56',1,'[]','[]',0,0,1,'9f73852a041e','2030-01-01 20:05:59.500000',NULL,0,'["10096eaa1e56","7fc5da119328"]','[]',NULL,'{}','10096eaa1e56','[]','{"chat":false,"cheers":true,"approve_arrivals":false,"hide_code":false,"generated_names":false,"show_season":false}','[]','{}','public',NULL,NULL,NULL,'{"kind":"ghosts","details":{"game_id":13,"only":["b254606951d7"],"dare":"c95eea8be736637a"},"only_for":"10096eaa1e56","gather_ms":0,"company_ms":null,"patience_ms":null,"has_rematch":true,"has_fresh_deal":false,"follows_date":false}',NULL,NULL);
CREATE TABLE roster (
	club_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	role TEXT NOT NULL, 
	since DATETIME NOT NULL, 
	merged_into TEXT, 
	name TEXT, 
	claim TEXT, 
	is_answered BOOLEAN DEFAULT 0 NOT NULL, 
	younger BOOLEAN, 
	helps JSON DEFAULT '{}' NOT NULL, 
	CONSTRAINT pk_roster PRIMARY KEY (club_id, player_id), 
	CONSTRAINT fk_roster_club_id FOREIGN KEY(club_id) REFERENCES clubs (id), 
	CONSTRAINT fk_roster_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "roster" VALUES('e6825d14cf1f','b254606951d7','organizer','2030-01-01 20:01:10.000000',NULL,NULL,NULL,0,NULL,'{}');
INSERT INTO "roster" VALUES('e6825d14cf1f','21b3a7551a2a','member','2030-01-01 20:01:10.000000',NULL,NULL,NULL,0,NULL,'{}');
INSERT INTO "roster" VALUES('e6825d14cf1f','f20dd46a226e','member','2030-01-01 20:01:10.000000','21b3a7551a2a',NULL,NULL,0,NULL,'{}');
INSERT INTO "roster" VALUES('e6825d14cf1f','10096eaa1e56','visitor','2030-01-01 20:01:20.000000',NULL,NULL,NULL,0,NULL,'{}');
CREATE TABLE seasons (
	id TEXT NOT NULL, 
	club_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT, 
	best_nights INTEGER, 
	began_at DATETIME NOT NULL, 
	CONSTRAINT pk_seasons PRIMARY KEY (id), 
	CONSTRAINT uq_seasons_club_id_number UNIQUE (club_id, number), 
	CONSTRAINT fk_seasons_club_id FOREIGN KEY(club_id) REFERENCES clubs (id)
);
INSERT INTO "seasons" VALUES('2b6e0febf8d8','e6825d14cf1f',1,NULL,NULL,'2030-01-01 20:01:10.000000');
INSERT INTO "seasons" VALUES('9cc8332338df','e6825d14cf1f',2,'Spring',3,'2030-01-01 20:01:20.000000');
CREATE TABLE seats (
	game_id INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	late BOOLEAN NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (game_id, player_id), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "seats" VALUES(1,'b254606951d7',0,0);
INSERT INTO "seats" VALUES(1,'21b3a7551a2a',1,0);
INSERT INTO "seats" VALUES(1,'10096eaa1e56',2,0);
INSERT INTO "seats" VALUES(1,'968b5fecc6bd',3,0);
INSERT INTO "seats" VALUES(2,'b254606951d7',0,0);
INSERT INTO "seats" VALUES(2,'21b3a7551a2a',1,0);
INSERT INTO "seats" VALUES(2,'10096eaa1e56',2,0);
INSERT INTO "seats" VALUES(2,'968b5fecc6bd',3,0);
INSERT INTO "seats" VALUES(3,'b254606951d7',0,0);
INSERT INTO "seats" VALUES(3,'21b3a7551a2a',1,0);
INSERT INTO "seats" VALUES(3,'10096eaa1e56',2,0);
INSERT INTO "seats" VALUES(3,'968b5fecc6bd',3,0);
INSERT INTO "seats" VALUES(4,'b254606951d7',0,0);
INSERT INTO "seats" VALUES(4,'21b3a7551a2a',1,0);
INSERT INTO "seats" VALUES(4,'10096eaa1e56',2,0);
INSERT INTO "seats" VALUES(4,'968b5fecc6bd',3,0);
INSERT INTO "seats" VALUES(5,'b254606951d7',0,0);
INSERT INTO "seats" VALUES(5,'21b3a7551a2a',1,0);
INSERT INTO "seats" VALUES(6,'b254606951d7',0,0);
INSERT INTO "seats" VALUES(6,'f20dd46a226e',1,0);
INSERT INTO "seats" VALUES(6,'10096eaa1e56',2,0);
INSERT INTO "seats" VALUES(7,'b254606951d7',0,0);
INSERT INTO "seats" VALUES(7,'f20dd46a226e',1,0);
INSERT INTO "seats" VALUES(7,'10096eaa1e56',2,0);
INSERT INTO "seats" VALUES(8,'b254606951d7',0,0);
INSERT INTO "seats" VALUES(8,'f20dd46a226e',1,0);
INSERT INTO "seats" VALUES(8,'10096eaa1e56',2,0);
INSERT INTO "seats" VALUES(9,'21b3a7551a2a',0,0);
INSERT INTO "seats" VALUES(9,'b254606951d7',1,0);
INSERT INTO "seats" VALUES(10,'b254606951d7',0,0);
INSERT INTO "seats" VALUES(11,'b254606951d7',0,0);
INSERT INTO "seats" VALUES(12,'b254606951d7',0,0);
INSERT INTO "seats" VALUES(13,'b254606951d7',0,0);
INSERT INTO "seats" VALUES(14,'b254606951d7',0,0);
INSERT INTO "seats" VALUES(14,'21b3a7551a2a',1,0);
INSERT INTO "seats" VALUES(14,'10096eaa1e56',2,0);
INSERT INTO "seats" VALUES(15,'b254606951d7',0,0);
INSERT INTO "seats" VALUES(15,'21b3a7551a2a',1,0);
INSERT INTO "seats" VALUES(16,'21b3a7551a2a',0,0);
INSERT INTO "seats" VALUES(16,'4fa4a57b5374',1,0);
INSERT INTO "seats" VALUES(17,'b254606951d7',0,0);
INSERT INTO "seats" VALUES(17,'10096eaa1e56',1,0);
INSERT INTO "seats" VALUES(18,'21b3a7551a2a',0,0);
INSERT INTO "seats" VALUES(19,'b254606951d7',0,0);
INSERT INTO "seats" VALUES(19,'21b3a7551a2a',1,0);
INSERT INTO "seats" VALUES(20,'10096eaa1e56',0,0);
INSERT INTO "seats" VALUES(20,'7fc5da119328',1,0);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_servers PRIMARY KEY (id)
);
CREATE TABLE sittings (
	game_id INTEGER NOT NULL, 
	work JSON NOT NULL, 
	CONSTRAINT pk_sittings PRIMARY KEY (game_id), 
	CONSTRAINT fk_sittings_game_id FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "sittings" VALUES(10,'[{"team":["b254606951d7"],"copy":0,"before":{"puzzle":{"grid":{"size":3,"marks":[{"between":[[0,0],[0,1]],"value":4,"crossed":false},{"between":[[0,1],[0,2]],"value":"green","crossed":false},{"between":[[0,0],[1,0]],"value":6,"crossed":false},{"between":[[0,2],[1,2]],"value":"purple","crossed":false},{"between":[[1,0],[1,1]],"value":"orange","crossed":false},{"between":[[1,0],[2,0]],"value":"purple","crossed":false},{"between":[[1,1],[2,1]],"value":"orange","crossed":false},{"between":[[1,2],[2,2]],"value":"orange","crossed":false},{"between":[[2,0],[2,1]],"value":3,"crossed":true},{"between":[[2,1],[2,2]],"value":5,"crossed":false}]},"solution":[[[3,"blue"],[1,"yellow"],[1,"blue"]],[[3,"red"],[2,"yellow"],[1,"red"]],[[2,"blue"],[2,"red"],[3,"yellow"]]],"level":"beginner"},"canvas":[[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]]],"took_ms":0,"solved":false,"helped":false,"best_ms":null},"after":{"puzzle":{"grid":{"size":3,"marks":[{"between":[[0,0],[0,1]],"value":4,"crossed":false},{"between":[[0,1],[0,2]],"value":"green","crossed":false},{"between":[[0,0],[1,0]],"value":6,"crossed":false},{"between":[[0,2],[1,2]],"value":"purple","crossed":false},{"between":[[1,0],[1,1]],"value":"orange","crossed":false},{"between":[[1,0],[2,0]],"value":"purple","crossed":false},{"between":[[1,1],[2,1]],"value":"orange","crossed":false},{"between":[[1,2],[2,2]],"value":"orange","crossed":false},{"between":[[2,0],[2,1]],"value":3,"crossed":true},{"between":[[2,1],[2,2]],"value":5,"crossed":false}]},"solution":[[[3,"blue"],[1,"yellow"],[1,"blue"]],[[3,"red"],[2,"yellow"],[1,"red"]],[[2,"blue"],[2,"red"],[3,"yellow"]]],"level":"beginner"},"canvas":[[[3,"blue",[],[]],[1,"yellow",[],[]],[1,"blue",[],[]]],[[3,"red",[],[]],[2,"yellow",[],[]],[1,"red",[],[]]],[[2,"blue",[],[]],[2,"red",[],[]],[3,"yellow",[],[]]]],"took_ms":20000,"solved":true,"helped":false,"best_ms":20000},"is_inherited":false,"done_after":20000}]');
CREATE TABLE time_zones (
	name TEXT NOT NULL, 
	CONSTRAINT pk_time_zones PRIMARY KEY (name)
);
CREATE TABLE tokens (
	digest TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (digest), 
	CONSTRAINT fk_tokens_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tokens" VALUES('1dc0af1704363764b228840f9cf0f644dc2f6f473c0e3459d5e25a78bf9db373','session','b254606951d7','2030-01-01 20:00:00.000000');
INSERT INTO "tokens" VALUES('c3af0e9c3cae7c286c1116c15dee7ee09caac33ad6fa06b75a21c7aecc460f55','session','21b3a7551a2a','2030-01-01 20:00:00.000000');
INSERT INTO "tokens" VALUES('1c06a266e3c987c70dff5ac8ae15f7de54fd76ee499221f54ace3ae4a309dc1f','return','21b3a7551a2a','2030-01-01 20:00:00.000000');
INSERT INTO "tokens" VALUES('bf54d17eac06458ef08048b8cd6c04efe618a9c5fe4334cb3695551d5085f61f','session','10096eaa1e56','2030-01-01 20:00:00.000000');
INSERT INTO "tokens" VALUES('410743a10bd77baa4112efea7761d045f712c640cd91076711abd7b45666165f','return','10096eaa1e56','2030-01-01 20:00:00.000000');
INSERT INTO "tokens" VALUES('ac4afd446a3659dad629d30dd1e67c2dc1899e521ed037d135037dd940651cf3','session','f20dd46a226e','2030-01-01 20:00:00.000000');
INSERT INTO "tokens" VALUES('dc2ea4e5b1223a46ea21ccecd34afedc3f309e32c0922c56b8ecf1c2a86c1210','return','f20dd46a226e','2030-01-01 20:00:00.000000');
CREATE INDEX ix_players_revision ON players (revision);
CREATE INDEX ix_ratings_player_id ON ratings (player_id);
CREATE INDEX ix_rivalries_player_id_games_rival_id ON rivalries (player_id, games, rival_id);
CREATE INDEX ix_rooms_played_at ON rooms (played_at);
CREATE INDEX ix_rooms_present ON rooms (present);
CREATE INDEX ix_tokens_player_id ON tokens (player_id);
CREATE INDEX ix_games_finished_at ON games (finished_at);
CREATE INDEX ix_leases_server_id ON leases (server_id);
CREATE INDEX ix_members_player_id ON members (player_id);
CREATE INDEX ix_records_contest_value_game_id ON records (contest, value, game_id);
CREATE INDEX ix_records_game_id ON records (game_id);
CREATE INDEX ix_results_player_id_finished_at_game_id ON results (player_id, finished_at, game_id);
CREATE INDEX ix_results_player_id_game_rated_number ON results (player_id, game, rated_number);
CREATE INDEX ix_seats_player_id ON seats (player_id);
CREATE INDEX ix_players_name_key_namesake ON players (name_key, namesake);
CREATE INDEX ix_players_merged_into ON players (merged_into);
CREATE INDEX ix_games_closing_number ON games (closing_number);
CREATE INDEX ix_games_magazine_id ON games (magazine_id);
CREATE INDEX ix_rooms_host_id_created_at ON rooms (host_id, created_at);
CREATE INDEX ix_attendees_player_id_arrived_at ON attendees (player_id, arrived_at);
CREATE INDEX ix_magazines_owner_id ON magazines (owner_id);
CREATE INDEX ix_rooms_opener_id_created_at ON rooms (opener_id, created_at);
CREATE INDEX ix_roster_player_id ON roster (player_id);
CREATE INDEX ix_club_log_actor_id ON club_log (actor_id);
CREATE INDEX ix_rooms_revision ON rooms (revision);
CREATE INDEX ix_rooms_audience_played_at ON rooms (audience, played_at);
CREATE INDEX ix_rooms_club_id_created_at ON rooms (club_id, created_at);
CREATE INDEX ix_games_of_season ON games (season_id, closing_number, voided_by_club, voided_by_operator);
CREATE INDEX ix_rooms_listed_present ON rooms (listed, present);
CREATE INDEX ix_daily_attempts_of_player ON daily_attempts (player_id, day, counts);
CREATE INDEX ix_daily_attempts_ranked ON daily_attempts (day, game, is_listed, too_fast, took_ms, game_id);
CREATE INDEX ix_players_ghost_of ON players (ghost_of);
CREATE INDEX ix_games_source_id ON games (source_id);
CREATE INDEX ix_match_tickets_room_code ON match_tickets (room_code);
CREATE INDEX ix_drill_tries_player_id ON drill_tries (player_id);
CREATE INDEX ix_dares_player_id ON dares (player_id);
CREATE INDEX ix_dare_tries_player_id ON dare_tries (player_id);
CREATE INDEX ix_ratings_game_period_is_ranked_mu_player_id ON ratings (game, period, is_ranked, mu, player_id);
COMMIT;
