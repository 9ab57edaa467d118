BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
INSERT INTO "careers" VALUES('b450e72409b3','acuity',2,2,2,0,20000);
INSERT INTO "careers" VALUES('6f18af5421a0','acuity',1,1,2,0,20000);
INSERT INTO "careers" VALUES('7b8550136772','acuity',1,0,1,0,10000);
INSERT INTO "careers" VALUES('c72e285eed3b','acuity',1,0,0,0,0);
INSERT INTO "careers" VALUES('0eb1fddbf6da','acuity',1,0,0,0,0);
INSERT INTO "careers" VALUES('172fc4760a4e','acuity',1,0,0,0,0);
INSERT INTO "careers" VALUES('8389b76161b6','acuity',1,0,0,0,0);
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
	deal JSON NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_room_code FOREIGN KEY(room_code) REFERENCES rooms (code), 
	CONSTRAINT uq_games_room_code_game_number UNIQUE (room_code, game_number)
);
INSERT INTO "games" VALUES(1,'HKCNX',1,'acuity','{"countdown_s":0.0,"fair_calls":true,"variation":"standard","rounds":1,"challenge_s":30.0,"point_s":2.5,"show_s":6.0,"pause_s":0.0,"board":"6x6","pile":5,"youngest":null,"helps":{},"early_look_s":5.0,"count_to_ten_s":10.0,"snatch_s":8.0}','2030-01-01 20:00:00.000000',0,NULL,'2030-01-01 20:00:50.000000',NULL,'[{"board":[["GYGR","RRGR","YGYG","GGGB","YBYR","GBGB"],["RBBB","GYRG","RRYY","YRGR","RBYG","GRGG"],["BYYG","BBGR","BBBY","YBRG","YBRB","RYRB"],["GBGY","YGGY","BRRR","YRYR","YYRG","BBGG"],["GBRG","BYBY","RBGB","RRRY","BYRG","YBRY"],["GGYB","GYGG","GBYB","BBYR","BBRR","GYRB"]],"pile":["YGBR","RBYY","BRRY","RYBG","GBBY"]}]');
INSERT INTO "games" VALUES(2,'XKHBM',1,'acuity','{"countdown_s":0.0,"fair_calls":true,"variation":"standard","rounds":1,"challenge_s":30.0,"point_s":2.5,"show_s":6.0,"pause_s":0.0,"board":"6x6","pile":5,"youngest":null,"helps":{},"early_look_s":5.0,"count_to_ten_s":10.0,"snatch_s":8.0}','2030-01-01 20:00:50.000000',0,NULL,'2030-01-01 20:00:50.000000','host-stepped-in','[{"board":[["RBYR","BYBG","BGGB","RGBY","BYYB","RYBG"],["BGRG","BRGG","YGYG","GYBG","BBBB","YGBG"],["RGRG","BGRB","RRBG","RBRG","GYBR","RYRY"],["GGGG","BGBG","BRYB","YBRR","RYRR","RRRR"],["YBBG","GBBR","RRBB","GBRY","BGBB","GGGR"],["YBYB","GBGG","RGYY","YRRG","YGYR","YYGR"]],"pile":["YRBG","RYGR","BYYR","GBBY","BYGY"]}]');
INSERT INTO "games" VALUES(3,'SHDMM',1,'acuity','{"countdown_s":0.0,"fair_calls":true,"variation":"cooperative","rounds":1,"challenge_s":30.0,"point_s":2.5,"show_s":6.0,"pause_s":0.0,"board":"6x6","pile":5,"youngest":null,"helps":{},"early_look_s":5.0,"count_to_ten_s":10.0,"snatch_s":8.0}','2030-01-01 20:00:50.000000',0,NULL,'2030-01-01 20:00:50.000000','no-rivals','[{"board":[["GBYB","GGRR","YGRR","YGRY","YYRG","YYYR"],["GGYB","YBYB","GRYR","YYBB","YBBB","YRYB"],["GGRB","RGGB","RYBR","BRGY","GBRR","GYBY"],["RRRG","BYGB","BYBR","GYGG","GYYB","RGYG"],["RRBY","BGRG","YYRB","BRGR","YYYY","YGYR"],["GBYR","GGRY","YBBG","RGBB","YYRR","BYRB"]],"pile":["BGRY","GRGR","RRBR","GGBG","GYYY"]}]');
INSERT INTO "games" VALUES(4,'QPJTS',1,'relax-painting','{"countdown_s":0.0,"fair_calls":true,"magazine":"7284c4b1d7fe"}','2030-01-01 20:00:50.000000',0,'7284c4b1d7fe','2030-01-01 20:00:50.000000','no-rivals','{"title":"Untitled","pages":[{"puzzle":{"grid":{"size":3,"marks":[{"between":[[0,0],[0,1]],"value":4,"crossed":false},{"between":[[0,1],[0,2]],"value":"green","crossed":false},{"between":[[0,0],[1,0]],"value":6,"crossed":false},{"between":[[0,2],[1,2]],"value":"purple","crossed":false},{"between":[[1,0],[1,1]],"value":"orange","crossed":false},{"between":[[1,0],[2,0]],"value":"purple","crossed":false},{"between":[[1,1],[2,1]],"value":"orange","crossed":false},{"between":[[1,2],[2,2]],"value":"orange","crossed":false},{"between":[[2,0],[2,1]],"value":3,"crossed":true},{"between":[[2,1],[2,2]],"value":5,"crossed":false}]},"solution":[[[3,"blue"],[1,"yellow"],[1,"blue"]],[[3,"red"],[2,"yellow"],[1,"red"]],[[2,"blue"],[2,"red"],[3,"yellow"]]],"level":"beginner"},"canvas":[[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]]],"took_ms":0,"solved":false,"helped":false,"best_ms":null},{"puzzle":{"grid":{"size":3,"marks":[{"between":[[0,0],[0,1]],"value":4,"crossed":false},{"between":[[0,1],[0,2]],"value":"green","crossed":false},{"between":[[0,0],[1,0]],"value":6,"crossed":false},{"between":[[0,2],[1,2]],"value":"purple","crossed":false},{"between":[[1,0],[1,1]],"value":"orange","crossed":false},{"between":[[1,0],[2,0]],"value":"purple","crossed":false},{"between":[[1,1],[2,1]],"value":"orange","crossed":false},{"between":[[1,2],[2,2]],"value":"orange","crossed":false},{"between":[[2,0],[2,1]],"value":3,"crossed":true},{"between":[[2,1],[2,2]],"value":5,"crossed":false}]},"solution":[[[3,"blue"],[1,"yellow"],[1,"blue"]],[[3,"red"],[2,"yellow"],[1,"red"]],[[2,"blue"],[2,"red"],[3,"yellow"]]],"level":"beginner"},"canvas":[[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]]],"took_ms":0,"solved":false,"helped":false,"best_ms":null}]}');
INSERT INTO "games" VALUES(5,'GCVBP',1,'relax-painting','{"countdown_s":0.0,"fair_calls":true,"magazine":"7284c4b1d7fe"}','2030-01-01 20:00:50.000000',0,'7284c4b1d7fe','2030-01-01 20:01:10.000000','no-rivals','{"title":"Untitled","pages":[{"puzzle":{"grid":{"size":3,"marks":[{"between":[[0,0],[0,1]],"value":4,"crossed":false},{"between":[[0,1],[0,2]],"value":"green","crossed":false},{"between":[[0,0],[1,0]],"value":6,"crossed":false},{"between":[[0,2],[1,2]],"value":"purple","crossed":false},{"between":[[1,0],[1,1]],"value":"orange","crossed":false},{"between":[[1,0],[2,0]],"value":"purple","crossed":false},{"between":[[1,1],[2,1]],"value":"orange","crossed":false},{"between":[[1,2],[2,2]],"value":"orange","crossed":false},{"between":[[2,0],[2,1]],"value":3,"crossed":true},{"between":[[2,1],[2,2]],"value":5,"crossed":false}]},"solution":[[[3,"blue"],[1,"yellow"],[1,"blue"]],[[3,"red"],[2,"yellow"],[1,"red"]],[[2,"blue"],[2,"red"],[3,"yellow"]]],"level":"beginner"},"canvas":[[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]]],"took_ms":0,"solved":false,"helped":false,"best_ms":null},{"puzzle":{"grid":{"size":3,"marks":[{"between":[[0,0],[0,1]],"value":4,"crossed":false},{"between":[[0,1],[0,2]],"value":"green","crossed":false},{"between":[[0,0],[1,0]],"value":6,"crossed":false},{"between":[[0,2],[1,2]],"value":"purple","crossed":false},{"between":[[1,0],[1,1]],"value":"orange","crossed":false},{"between":[[1,0],[2,0]],"value":"purple","crossed":false},{"between":[[1,1],[2,1]],"value":"orange","crossed":false},{"between":[[1,2],[2,2]],"value":"orange","crossed":false},{"between":[[2,0],[2,1]],"value":3,"crossed":true},{"between":[[2,1],[2,2]],"value":5,"crossed":false}]},"solution":[[[3,"blue"],[1,"yellow"],[1,"blue"]],[[3,"red"],[2,"yellow"],[1,"red"]],[[2,"blue"],[2,"red"],[3,"yellow"]]],"level":"beginner"},"canvas":[[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]]],"took_ms":0,"solved":false,"helped":false,"best_ms":null}]}');
INSERT INTO "games" VALUES(6,'KPWMD',1,'speed-painting','{"countdown_s":0.0,"fair_calls":true,"grids":"3x3:2","level":null,"magazine":null,"penalty":"per-error","round_limit_s":600.0}','2030-01-01 20:01:11.500000',1500,NULL,NULL,NULL,'{"title":"A race","puzzles":[{"grid":{"size":3,"marks":[{"between":[[0,0],[0,1]],"value":"green","crossed":false},{"between":[[0,0],[1,0]],"value":2,"crossed":false},{"between":[[0,1],[1,1]],"value":"purple","crossed":false},{"between":[[0,2],[1,2]],"value":"orange","crossed":false},{"between":[[1,0],[1,1]],"value":3,"crossed":false},{"between":[[1,1],[1,2]],"value":5,"crossed":false},{"between":[[1,1],[2,1]],"value":5,"crossed":false},{"between":[[1,2],[2,2]],"value":"orange","crossed":false},{"between":[[2,0],[2,1]],"value":"green","crossed":false},{"between":[[2,1],[2,2]],"value":4,"crossed":false}]},"solution":[[[1,"yellow"],[2,"blue"],[3,"red"]],[[1,"blue"],[2,"red"],[3,"yellow"]],[[2,"yellow"],[3,"blue"],[1,"red"]]],"level":"beginner"},{"grid":{"size":3,"marks":[{"between":[[0,1],[0,2]],"value":"orange","crossed":false},{"between":[[0,0],[1,0]],"value":"blue","crossed":false},{"between":[[0,2],[1,2]],"value":5,"crossed":false},{"between":[[1,0],[1,1]],"value":4,"crossed":false},{"between":[[1,1],[1,2]],"value":"orange","crossed":false},{"between":[[1,0],[2,0]],"value":"green","crossed":false},{"between":[[1,1],[2,1]],"value":"orange","crossed":false},{"between":[[1,2],[2,2]],"value":5,"crossed":false},{"between":[[2,0],[2,1]],"value":5,"crossed":false},{"between":[[2,1],[2,2]],"value":4,"crossed":false}]},"solution":[[[1,"blue"],[1,"red"],[2,"yellow"]],[[3,"blue"],[1,"yellow"],[3,"red"]],[[3,"yellow"],[2,"red"],[2,"blue"]]],"level":"easy"}]}');
INSERT INTO "games" VALUES(7,'KKQDQ',1,'speed-painting','{"countdown_s":0.0,"fair_calls":true,"grids":"3x3:2","level":null,"magazine":null,"penalty":"per-error","round_limit_s":600.0}','2030-01-01 20:01:21.500000',0,NULL,NULL,NULL,'{"title":"A race","puzzles":[{"grid":{"size":3,"marks":[{"between":[[0,0],[0,1]],"value":"yellow","crossed":false},{"between":[[0,1],[0,2]],"value":"green","crossed":false},{"between":[[0,0],[1,0]],"value":3,"crossed":false},{"between":[[0,1],[1,1]],"value":"orange","crossed":false},{"between":[[0,2],[1,2]],"value":"purple","crossed":false},{"between":[[1,0],[1,1]],"value":3,"crossed":false},{"between":[[1,1],[1,2]],"value":3,"crossed":false},{"between":[[1,0],[2,0]],"value":4,"crossed":false},{"between":[[1,1],[2,1]],"value":"orange","crossed":false},{"between":[[1,2],[2,2]],"value":3,"crossed":false},{"between":[[2,1],[2,2]],"value":5,"crossed":false}]},"solution":[[[2,"yellow"],[1,"yellow"],[3,"blue"]],[[1,"blue"],[2,"red"],[1,"red"]],[[3,"red"],[3,"yellow"],[2,"blue"]]],"level":"beginner"},{"grid":{"size":3,"marks":[{"between":[[0,0],[0,1]],"value":6,"crossed":false},{"between":[[0,1],[0,2]],"value":6,"crossed":false},{"between":[[0,1],[1,1]],"value":"purple","crossed":false},{"between":[[0,2],[1,2]],"value":"red","crossed":false},{"between":[[1,0],[1,1]],"value":"orange","crossed":false},{"between":[[1,1],[2,1]],"value":4,"crossed":false},{"between":[[1,2],[2,2]],"value":"orange","crossed":false},{"between":[[2,1],[2,2]],"value":3,"crossed":false}]},"solution":[[[3,"yellow"],[3,"blue"],[3,"red"]],[[2,"yellow"],[2,"red"],[1,"red"]],[[1,"blue"],[2,"blue"],[1,"yellow"]]],"level":"easy"}]}');
INSERT INTO "games" VALUES(8,'GGCKJ',1,'relax-painting','{"countdown_s":0.0,"fair_calls":true,"magazine":"first-strokes"}','2030-01-01 20:01:31.500000',0,'first-strokes',NULL,NULL,'{"title":"First Strokes","pages":[{"puzzle":{"grid":{"size":3,"marks":[{"between":[[0,0],[0,1]],"value":3,"crossed":false},{"between":[[0,1],[0,2]],"value":"purple","crossed":false},{"between":[[0,0],[1,0]],"value":2,"crossed":false},{"between":[[0,1],[1,1]],"value":"orange","crossed":false},{"between":[[0,2],[1,2]],"value":"purple","crossed":false},{"between":[[1,0],[1,1]],"value":"green","crossed":false},{"between":[[1,1],[1,2]],"value":6,"crossed":false},{"between":[[1,0],[2,0]],"value":3,"crossed":false},{"between":[[2,0],[2,1]],"value":"yellow","crossed":false},{"between":[[2,1],[2,2]],"value":3,"crossed":false}]},"solution":[[[1,"red"],[2,"red"],[3,"blue"]],[[1,"blue"],[3,"yellow"],[3,"red"]],[[2,"yellow"],[1,"yellow"],[2,"blue"]]],"level":"beginner"},"canvas":[[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]]],"took_ms":0,"solved":false,"helped":false,"best_ms":null},{"puzzle":{"grid":{"size":3,"marks":[{"between":[[0,0],[0,1]],"value":2,"crossed":false},{"between":[[0,1],[0,2]],"value":"orange","crossed":false},{"between":[[0,0],[1,0]],"value":"yellow","crossed":false},{"between":[[0,1],[1,1]],"value":4,"crossed":false},{"between":[[1,0],[1,1]],"value":6,"crossed":false},{"between":[[1,1],[1,2]],"value":"blue","crossed":false},{"between":[[1,0],[2,0]],"value":4,"crossed":false},{"between":[[1,1],[2,1]],"value":"purple","crossed":false},{"between":[[1,2],[2,2]],"value":"purple","crossed":false},{"between":[[2,0],[2,1]],"value":3,"crossed":false},{"between":[[2,1],[2,2]],"value":"red","crossed":false}]},"solution":[[[1,"yellow"],[1,"red"],[2,"yellow"]],[[3,"yellow"],[3,"blue"],[2,"blue"]],[[1,"blue"],[2,"red"],[3,"red"]]],"level":"beginner"},"canvas":[[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]]],"took_ms":0,"solved":false,"helped":false,"best_ms":null},{"puzzle":{"grid":{"size":3,"marks":[{"between":[[0,0],[0,1]],"value":"green","crossed":false},{"between":[[0,1],[0,2]],"value":3,"crossed":false},{"between":[[0,1],[1,1]],"value":"green","crossed":false},{"between":[[0,2],[1,2]],"value":"purple","crossed":false},{"between":[[1,0],[1,1]],"value":4,"crossed":false},{"between":[[1,0],[2,0]],"value":5,"crossed":false},{"between":[[1,1],[2,1]],"value":"green","crossed":false},{"between":[[1,2],[2,2]],"value":6,"crossed":false},{"between":[[2,0],[2,1]],"value":"purple","crossed":false},{"between":[[2,1],[2,2]],"value":"purple","crossed":false}]},"solution":[[[2,"yellow"],[2,"blue"],[1,"red"]],[[3,"yellow"],[1,"yellow"],[3,"blue"]],[[2,"red"],[1,"blue"],[3,"red"]]],"level":"beginner"},"canvas":[[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]]],"took_ms":0,"solved":false,"helped":false,"best_ms":null},{"puzzle":{"grid":{"size":3,"marks":[{"between":[[0,0],[0,1]],"value":6,"crossed":false},{"between":[[0,1],[0,2]],"value":"green","crossed":false},{"between":[[0,0],[1,0]],"value":5,"crossed":false},{"between":[[0,1],[1,1]],"value":"purple","crossed":false},{"between":[[0,2],[1,2]],"value":4,"crossed":false},{"between":[[1,1],[1,2]],"value":"purple","crossed":false},{"between":[[1,0],[2,0]],"value":"red","crossed":false},{"between":[[1,1],[2,1]],"value":2,"crossed":false},{"between":[[1,2],[2,2]],"value":"blue","crossed":false},{"between":[[2,0],[2,1]],"value":"orange","crossed":false},{"between":[[2,1],[2,2]],"value":2,"crossed":false}]},"solution":[[[3,"yellow"],[3,"blue"],[2,"yellow"]],[[2,"red"],[1,"red"],[2,"blue"]],[[3,"red"],[1,"yellow"],[1,"blue"]]],"level":"beginner"},"canvas":[[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]]],"took_ms":0,"solved":false,"helped":false,"best_ms":null},{"puzzle":{"grid":{"size":3,"marks":[{"between":[[0,0],[0,1]],"value":5,"crossed":false},{"between":[[0,0],[1,0]],"value":4,"crossed":false},{"between":[[0,2],[1,2]],"value":"green","crossed":false},{"between":[[1,0],[1,1]],"value":"blue","crossed":false},{"between":[[1,0],[2,0]],"value":"purple","crossed":false},{"between":[[1,1],[2,1]],"value":2,"crossed":false},{"between":[[1,2],[2,2]],"value":"purple","crossed":false},{"between":[[2,0],[2,1]],"value":"orange","crossed":false},{"between":[[2,1],[2,2]],"value":4,"crossed":false}]},"solution":[[[2,"red"],[3,"yellow"],[2,"yellow"]],[[2,"blue"],[1,"blue"],[3,"blue"]],[[1,"red"],[1,"yellow"],[3,"red"]]],"level":"easy"},"canvas":[[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]]],"took_ms":0,"solved":false,"helped":false,"best_ms":null},{"puzzle":{"grid":{"size":3,"marks":[{"between":[[0,0],[0,1]],"value":"orange","crossed":false},{"between":[[0,1],[0,2]],"value":5,"crossed":false},{"between":[[0,1],[1,1]],"value":"green","crossed":false},{"between":[[0,2],[1,2]],"value":4,"crossed":false},{"between":[[1,0],[1,1]],"value":5,"crossed":false},{"between":[[1,1],[2,1]],"value":3,"crossed":false},{"between":[[1,2],[2,2]],"value":"purple","crossed":false},{"between":[[2,0],[2,1]],"value":"orange","crossed":false},{"between":[[2,1],[2,2]],"value":"purple","crossed":false}]},"solution":[[[3,"red"],[3,"yellow"],[2,"yellow"]],[[3,"blue"],[2,"blue"],[2,"red"]],[[1,"yellow"],[1,"red"],[1,"blue"]]],"level":"easy"},"canvas":[[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]]],"took_ms":0,"solved":false,"helped":false,"best_ms":null},{"puzzle":{"grid":{"size":4,"marks":[{"between":[[0,0],[0,1]],"value":7,"crossed":false},{"between":[[0,1],[0,2]],"value":"green","crossed":false},{"between":[[0,2],[0,3]],"value":"orange","crossed":false},{"between":[[0,2],[1,2]],"value":5,"crossed":false},{"between":[[1,0],[1,1]],"value":"green","crossed":false},{"between":[[1,1],[1,2]],"value":"yellow","crossed":false},{"between":[[1,2],[1,3]],"value":4,"crossed":false},{"between":[[1,0],[2,0]],"value":4,"crossed":false},{"between":[[1,1],[2,1]],"value":"green","crossed":false},{"between":[[1,2],[2,2]],"value":"yellow","crossed":false},{"between":[[1,3],[2,3]],"value":"red","crossed":false},{"between":[[2,1],[2,2]],"value":7,"crossed":false},{"between":[[2,2],[2,3]],"value":4,"crossed":false},{"between":[[2,0],[3,0]],"value":"purple","crossed":false},{"between":[[2,1],[3,1]],"value":5,"crossed":false},{"between":[[2,2],[3,2]],"value":"yellow","crossed":false},{"between":[[2,3],[3,3]],"value":4,"crossed":false},{"between":[[3,0],[3,1]],"value":2,"crossed":false},{"between":[[3,1],[3,2]],"value":"red","crossed":false},{"between":[[3,2],[3,3]],"value":5,"crossed":false}]},"solution":[[[4,"white"],[3,"blue"],[4,"yellow"],[4,"red"]],[[2,"blue"],[2,"yellow"],[1,"yellow"],[3,"red"]],[[2,"red"],[4,"blue"],[3,"yellow"],[1,"white"]],[[1,"blue"],[1,"red"],[2,"white"],[3,"white"]]],"level":"beginner"},"canvas":[[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]]],"took_ms":0,"solved":false,"helped":false,"best_ms":null},{"puzzle":{"grid":{"size":4,"marks":[{"between":[[0,0],[0,1]],"value":3,"crossed":false},{"between":[[0,1],[0,2]],"value":"green","crossed":false},{"between":[[0,2],[0,3]],"value":"yellow","crossed":false},{"between":[[0,1],[1,1]],"value":4,"crossed":false},{"between":[[0,2],[1,2]],"value":4,"crossed":false},{"between":[[0,3],[1,3]],"value":5,"crossed":false},{"between":[[1,0],[1,1]],"value":"purple","crossed":false},{"between":[[1,1],[1,2]],"value":6,"crossed":false},{"between":[[1,2],[1,3]],"value":5,"crossed":false},{"between":[[1,1],[2,1]],"value":7,"crossed":false},{"between":[[1,2],[2,2]],"value":"orange","crossed":false},{"between":[[1,3],[2,3]],"value":"purple","crossed":false},{"between":[[2,0],[2,1]],"value":8,"crossed":false},{"between":[[2,1],[2,2]],"value":"yellow","crossed":false},{"between":[[2,2],[2,3]],"value":"orange","crossed":false},{"between":[[2,2],[3,2]],"value":5,"crossed":false},{"between":[[2,3],[3,3]],"value":4,"crossed":false},{"between":[[3,0],[3,1]],"value":"orange","crossed":false},{"between":[[3,1],[3,2]],"value":2,"crossed":false},{"between":[[3,2],[3,3]],"value":"white","crossed":false}]},"solution":[[[2,"yellow"],[1,"blue"],[1,"yellow"],[3,"white"]],[[4,"red"],[3,"blue"],[3,"red"],[2,"blue"]],[[4,"blue"],[4,"white"],[4,"yellow"],[2,"red"]],[[3,"yellow"],[1,"red"],[1,"white"],[2,"white"]]],"level":"beginner"},"canvas":[[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]],[[null,null,[],[]],[null,null,[],[]],[null,null,[],[]],[null,null,[],[]]]],"took_ms":0,"solved":false,"helped":false,"best_ms":null}]}');
INSERT INTO "games" VALUES(9,'TVHXD',1,'acuity','{"countdown_s":0.0,"fair_calls":true,"variation":"standard","rounds":1,"challenge_s":30.0,"point_s":2.5,"show_s":6.0,"pause_s":0.0,"board":"6x6","pile":3,"youngest":null,"helps":{},"early_look_s":5.0,"count_to_ten_s":10.0,"snatch_s":8.0}','2030-01-01 20:01:31.500000',0,NULL,NULL,NULL,'[{"board":[["YYGB","GGRY","GRYY","BBGY","GBRB","YGRG"],["GYRY","YRRY","YBGB","BYBY","GGRB","GGYY"],["YYBG","BYRR","RBBY","RBGR","BBGG","RRBB"],["GYBG","GGGG","YBRY","RYYY","YRYB","RGGG"],["GBYR","BBBB","YRGY","RBRB","YGGB","BBBG"],["RGBB","RYRB","YYYY","RRRR","RYBR","YYGY"]],"pile":["YYYB","YYBB","GGRR"]}]');
INSERT INTO "games" VALUES(10,'VNGZX',1,'acuity','{"countdown_s":0.0,"fair_calls":true,"variation":"points","rounds":1,"challenge_s":30.0,"point_s":2.5,"show_s":6.0,"pause_s":0.0,"board":"6x6","pile":3,"youngest":null,"helps":{},"early_look_s":5.0,"count_to_ten_s":10.0,"snatch_s":8.0}','2030-01-01 20:01:31.500000',0,NULL,NULL,NULL,'[{"board":[["RGYB","BRYY","YBYB","BYBB","RYBG","RGRG"],["GGBR","GYGY","GGRY","YYGB","RYGR","YRBR"],["YGGB","BYYB","BGRB","BRGR","GGGY","GRRG"],["BGRG","BGRR","RRRR","RYRY","YBRB","RYGY"],["RRGB","BYGY","YRBG","YGRB","RRRG","GGBB"],["RRGY","BRRB","GBRY","GYBG","BBGY","YRGR"]],"pile":["RBRR","BGGG","BBBG"]}]');
INSERT INTO "games" VALUES(11,'SGGKM',1,'acuity','{"countdown_s":0.0,"fair_calls":true,"variation":"race","rounds":1,"challenge_s":30.0,"point_s":2.5,"show_s":6.0,"pause_s":0.0,"board":"6x6","pile":6,"youngest":null,"helps":{},"early_look_s":5.0,"count_to_ten_s":10.0,"snatch_s":8.0}','2030-01-01 20:01:31.500000',0,NULL,NULL,NULL,'[{"board":[["GBBB","RBRB","BYRY","BGBR","YYYR","GBBY"],["YGRB","YRBG","BYGY","BYYB","BYYY","GYYB"],["BBBB","YYGR","BRGR","YBYB","YBRY","YYYY"],["BRRB","GBRY","BRBY","RRYY","YGGR","RGBG"],["GRRG","YBRG","GBBG","BGBG","RGBR","GBYR"],["RBBG","YRBY","RGYY","GYYG","BBBY","GGYG"]],"pile":["YGGB","GYGB","BGGY","RRRR","GGGG","YYYG"]}]');
INSERT INTO "games" VALUES(12,'JPBDC',1,'acuity','{"countdown_s":0.0,"fair_calls":true,"variation":"cooperative","rounds":1,"challenge_s":30.0,"point_s":2.5,"show_s":6.0,"pause_s":0.0,"board":"6x6","pile":6,"youngest":null,"helps":{},"early_look_s":5.0,"count_to_ten_s":10.0,"snatch_s":8.0}','2030-01-01 20:01:31.500000',0,NULL,NULL,NULL,'[{"board":[["RRYB","RGGR","YGRG","RBYG","YRRG","YGGB"],["GBBR","BRGR","GYYB","RRRB","GRYG","GRGG"],["BGBB","GRYR","RYYR","RGBR","RYYG","RRYR"],["YGYG","BBGY","YRGY","RYYY","GRGR","GGGG"],["BGGR","BBBB","YBBB","YRYR","RRBY","GBYB"],["BGBG","GRRR","GYGB","GRRY","RYYB","RBBR"]],"pile":["YGBB","GRGB","RYBY","BYBY","RBRB","GBRY"]}]');
INSERT INTO "games" VALUES(13,'QXMHW',1,'acuity','{"countdown_s":0.0,"fair_calls":true,"variation":"solitaire","rounds":1,"challenge_s":30.0,"point_s":2.5,"show_s":6.0,"pause_s":0.0,"board":"6x6","pile":6,"youngest":null,"helps":{},"early_look_s":5.0,"count_to_ten_s":10.0,"snatch_s":8.0}','2030-01-01 20:01:31.500000',0,NULL,NULL,NULL,'[{"board":[["BYBY","RBRB","YGYB","BBYY","YBGR","GGRG"],["GBBR","RRBB","YGBR","YRYG","GBGB","RBYY"],["GBBY","BGGY","GGBB","RGBY","GGYR","RBRY"],["GGGG","YBRB","YYBR","YRRR","GBYY","RYGG"],["RBYR","BBBB","GRBR","RGGR","YGRB","RBBY"],["RGRR","BBGY","GGBG","GGYG","GRBG","RYRY"]],"pile":["YBYR","RGGB","GYYR","BYYY","RBBB","RRGY"]}]');
INSERT INTO "games" VALUES(14,'WJFCF',1,'acuity','{"countdown_s":0.0,"fair_calls":true,"variation":"advanced-solitaire","rounds":1,"challenge_s":30.0,"point_s":2.5,"show_s":6.0,"pause_s":0.0,"board":"6x6","pile":6,"youngest":null,"helps":{},"early_look_s":5.0,"count_to_ten_s":10.0,"snatch_s":8.0}','2030-01-01 20:01:31.500000',0,NULL,NULL,NULL,'[{"board":[["YYGG","BBGY"],["YRBB","YRYR"]],"pile":["BRRY","RRBR","RGRR","GBRR","GYYR","YBRY"]}]');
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
INSERT INTO "journal" VALUES('GCVBP',1,1,0,'b450e72409b3','8b708e851459497aa66f03de11f45092',NULL);
INSERT INTO "journal" VALUES('GCVBP',1,2,20000,'b450e72409b3','a3fea7a6ea9a411a823889b1b15658c1','{"round":1,"stroke":{"player":"b450e72409b3","row":0,"column":0,"number":3,"color":"blue","type":"painted"},"type":"stroked"}');
INSERT INTO "journal" VALUES('GCVBP',1,3,20000,'b450e72409b3','a958fd0ec697445282194e7241c3ba0b','{"round":1,"stroke":{"player":"b450e72409b3","row":0,"column":1,"number":1,"color":"yellow","type":"painted"},"type":"stroked"}');
INSERT INTO "journal" VALUES('GCVBP',1,4,20000,'b450e72409b3','10fd82ac8d874f47927af64f03f4cefc','{"round":1,"stroke":{"player":"b450e72409b3","row":0,"column":2,"number":1,"color":"blue","type":"painted"},"type":"stroked"}');
INSERT INTO "journal" VALUES('GCVBP',1,5,20000,'b450e72409b3','bc2643418293412498de64a3135ea5bd','{"round":1,"stroke":{"player":"b450e72409b3","row":1,"column":0,"number":3,"color":"red","type":"painted"},"type":"stroked"}');
INSERT INTO "journal" VALUES('GCVBP',1,6,20000,'b450e72409b3','88ad434d99434036bb83fa415194e6eb','{"round":1,"stroke":{"player":"b450e72409b3","row":1,"column":1,"number":2,"color":"yellow","type":"painted"},"type":"stroked"}');
INSERT INTO "journal" VALUES('GCVBP',1,7,20000,'b450e72409b3','14e61cf787f14b0c94f1402e80e226b9','{"round":1,"stroke":{"player":"b450e72409b3","row":1,"column":2,"number":1,"color":"red","type":"painted"},"type":"stroked"}');
INSERT INTO "journal" VALUES('GCVBP',1,8,20000,'b450e72409b3','eb80a23280b64b4ebdbbd48f9b8ff650','{"round":1,"stroke":{"player":"b450e72409b3","row":2,"column":0,"number":2,"color":"blue","type":"painted"},"type":"stroked"}');
INSERT INTO "journal" VALUES('GCVBP',1,9,20000,'b450e72409b3','ec85f35ef6de41a0a23fffdf27fdc704','{"round":1,"stroke":{"player":"b450e72409b3","row":2,"column":1,"number":2,"color":"red","type":"painted"},"type":"stroked"}');
INSERT INTO "journal" VALUES('GCVBP',1,10,20000,'b450e72409b3','3576f0c170334e5c82e9aafb89792931','{"round":1,"stroke":{"player":"b450e72409b3","row":2,"column":2,"number":3,"color":"yellow","type":"painted"},"type":"stroked"}');
INSERT INTO "journal" VALUES('GCVBP',1,11,20000,NULL,NULL,'{"round":1,"timed":true,"type":"solved"}');
INSERT INTO "journal" VALUES('GCVBP',1,12,20000,NULL,NULL,'{"player":"6f18af5421a0","presence":"connected","type":"presence-changed"}');
INSERT INTO "journal" VALUES('GCVBP',1,13,20000,'b450e72409b3','d48e4d9dd98c48abbd4101ee40820d90','{"type":"game-ended"}');
INSERT INTO "journal" VALUES('GGCKJ',1,1,0,'7b8550136772','08bb64f67c9e44a7ba5dd68624017e4d',NULL);
INSERT INTO "journal" VALUES('GGCKJ',1,2,0,'7b8550136772','b0a306a253c54b4c91967c7f58f2d006','{"round":1,"stroke":{"player":"7b8550136772","row":0,"column":0,"number":null,"color":"red","type":"painted"},"type":"stroked"}');
INSERT INTO "journal" VALUES('GGCKJ',1,3,0,'7b8550136772','d33ba28c28cf4371ae53895b6e5f1ba0','{"round":1,"where":[[0,0],[1,0]],"because":[],"borders":[],"message":null,"type":"hinted"}');
INSERT INTO "journal" VALUES('GGCKJ',1,4,0,'7b8550136772','11bc021cc0674129b6714d21c6bb9a2b','{"round":1,"where":[[0,0],[1,0]],"because":[],"borders":[[[0,0],[1,0]]],"message":"Only 1 + 1 makes 2, so row 1, column 1 and row 2, column 1 must each be a 1.","type":"hinted"}');
INSERT INTO "journal" VALUES('HKCNX',1,1,0,'b450e72409b3','3f90be8e961f4469b4daba22c3f83c69',NULL);
INSERT INTO "journal" VALUES('HKCNX',1,2,0,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('HKCNX',1,3,0,NULL,NULL,'{"head_starts":[],"type":"flipped"}');
INSERT INTO "journal" VALUES('HKCNX',1,4,10000,'b450e72409b3','0abb647bbd424a38bb926ef540e1dba9','{"player":"b450e72409b3","type":"called"}');
INSERT INTO "journal" VALUES('HKCNX',1,5,10000,'b450e72409b3','28349c16a49047ec9d3daac5088de661','{"player":"b450e72409b3","claim":{"row":0,"column":9,"turn":{"row":0,"column":4,"direction":"counterclockwise"}},"type":"shown"}');
INSERT INTO "journal" VALUES('HKCNX',1,6,10000,NULL,NULL,'{"player":"b450e72409b3","worth":1,"match":{"row":0,"column":9,"turn":{"row":0,"column":4,"direction":"counterclockwise"}},"penalty_from":null,"type":"tile-won"}');
INSERT INTO "journal" VALUES('HKCNX',1,7,10000,NULL,NULL,'{"head_starts":[],"type":"flipped"}');
INSERT INTO "journal" VALUES('HKCNX',1,8,20000,'b450e72409b3','b5282491dab5423683575a2c075217d5','{"player":"b450e72409b3","type":"called"}');
INSERT INTO "journal" VALUES('HKCNX',1,9,20000,'b450e72409b3','3d606ab02adc47809d4707250724f8dd','{"player":"b450e72409b3","claim":{"row":3,"column":6,"turn":{"row":1,"column":3,"direction":"counterclockwise"}},"type":"shown"}');
INSERT INTO "journal" VALUES('HKCNX',1,10,20000,NULL,NULL,'{"player":"b450e72409b3","worth":1,"match":{"row":3,"column":6,"turn":{"row":1,"column":3,"direction":"counterclockwise"}},"penalty_from":null,"type":"tile-won"}');
INSERT INTO "journal" VALUES('HKCNX',1,11,20000,NULL,NULL,'{"head_starts":[],"type":"flipped"}');
INSERT INTO "journal" VALUES('HKCNX',1,12,30000,'6f18af5421a0','9efdf7930148463f812c37673482f65c','{"player":"6f18af5421a0","type":"called"}');
INSERT INTO "journal" VALUES('HKCNX',1,13,30000,'6f18af5421a0','e0b2e7b1c9834ed587eb6f6bb5237a03','{"player":"6f18af5421a0","claim":{"row":1,"column":5,"turn":null},"type":"shown"}');
INSERT INTO "journal" VALUES('HKCNX',1,14,30000,NULL,NULL,'{"player":"6f18af5421a0","worth":1,"match":{"row":1,"column":5,"turn":null},"penalty_from":null,"type":"tile-won"}');
INSERT INTO "journal" VALUES('HKCNX',1,15,30000,NULL,NULL,'{"head_starts":[],"type":"flipped"}');
INSERT INTO "journal" VALUES('HKCNX',1,16,40000,'6f18af5421a0','8d407e0badd743e28fa8f15b2e0a7cc7','{"player":"6f18af5421a0","type":"called"}');
INSERT INTO "journal" VALUES('HKCNX',1,17,40000,'6f18af5421a0','6db2ba5048134bb0be5f76fa69e3dd7b','{"player":"6f18af5421a0","claim":{"row":0,"column":9,"turn":{"row":0,"column":5,"direction":"clockwise"}},"type":"shown"}');
INSERT INTO "journal" VALUES('HKCNX',1,18,40000,NULL,NULL,'{"player":"6f18af5421a0","worth":1,"match":{"row":0,"column":9,"turn":{"row":0,"column":5,"direction":"clockwise"}},"penalty_from":null,"type":"tile-won"}');
INSERT INTO "journal" VALUES('HKCNX',1,19,40000,NULL,NULL,'{"head_starts":[],"type":"flipped"}');
INSERT INTO "journal" VALUES('HKCNX',1,20,50000,'7b8550136772','1ac74259f1a247ee99abac45c258298f','{"player":"7b8550136772","type":"called"}');
INSERT INTO "journal" VALUES('HKCNX',1,21,50000,'7b8550136772','e15f1705d2824bcfae4d4d5bf961a68a','{"player":"7b8550136772","claim":{"row":2,"column":1,"turn":{"row":1,"column":1,"direction":"counterclockwise"}},"type":"shown"}');
INSERT INTO "journal" VALUES('HKCNX',1,22,50000,NULL,NULL,'{"player":"7b8550136772","worth":1,"match":{"row":2,"column":1,"turn":{"row":1,"column":1,"direction":"counterclockwise"}},"penalty_from":null,"type":"tile-won"}');
INSERT INTO "journal" VALUES('HKCNX',1,23,50000,NULL,NULL,'{"type":"game-ended"}');
INSERT INTO "journal" VALUES('JPBDC',1,1,0,'b450e72409b3','b9eaf0abc35d4713b613c8e0b92682c2',NULL);
INSERT INTO "journal" VALUES('JPBDC',1,2,0,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('JPBDC',1,3,0,'b450e72409b3','668e646cd6f0429fa6e98df8e6e3db9c','{"player":"b450e72409b3","tile_number":1,"match":{"row":1,"column":1,"turn":{"row":0,"column":1,"direction":"clockwise"}},"type":"matched"}');
INSERT INTO "journal" VALUES('KKQDQ',1,1,0,'b450e72409b3','cda28fe7ac5748a299cd3dcefade2512',NULL);
INSERT INTO "journal" VALUES('KKQDQ',1,2,0,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('KKQDQ',1,3,10000,NULL,NULL,NULL);
INSERT INTO "journal" VALUES('KKQDQ',1,4,10000,'6f18af5421a0','443eb4b00d7b4baba29d2136d61ab9b1','{"player":"6f18af5421a0","row":0,"column":0,"number":2,"color":"yellow","type":"painted"}');
INSERT INTO "journal" VALUES('KKQDQ',1,5,10000,'6f18af5421a0','9093e762b5204299bf843259f4ae486d','{"player":"6f18af5421a0","row":0,"column":1,"number":1,"color":"yellow","type":"painted"}');
INSERT INTO "journal" VALUES('KKQDQ',1,6,10000,'6f18af5421a0','9ac69a8e08d64d7c8543039110b92b0a','{"player":"6f18af5421a0","row":0,"column":2,"number":3,"color":"blue","type":"painted"}');
INSERT INTO "journal" VALUES('KKQDQ',1,7,10000,'6f18af5421a0','6692f7bc5e484c10a9c023430d1cccdc','{"player":"6f18af5421a0","row":1,"column":0,"number":1,"color":"blue","type":"painted"}');
INSERT INTO "journal" VALUES('KKQDQ',1,8,10000,'6f18af5421a0','f97ccd8a1a034d54904b2b3481ca6992','{"player":"6f18af5421a0","row":1,"column":1,"number":2,"color":"red","type":"painted"}');
INSERT INTO "journal" VALUES('KKQDQ',1,9,10000,'6f18af5421a0','6f699d38a7134b11aaa8679c5faa5cfb','{"player":"6f18af5421a0","row":1,"column":2,"number":1,"color":"red","type":"painted"}');
INSERT INTO "journal" VALUES('KKQDQ',1,10,10000,'6f18af5421a0','da21d5cf7e70411ca3cc10a878656cfc','{"player":"6f18af5421a0","row":2,"column":0,"number":3,"color":"red","type":"painted"}');
INSERT INTO "journal" VALUES('KKQDQ',1,11,10000,'6f18af5421a0','dd294bcef2ed4dd0909a48e9b1859d10','{"player":"6f18af5421a0","row":2,"column":1,"number":3,"color":"yellow","type":"painted"}');
INSERT INTO "journal" VALUES('KKQDQ',1,12,10000,'6f18af5421a0','255f54f66ad44b6d87d273243a0055ca','{"player":"6f18af5421a0","row":2,"column":2,"number":2,"color":"blue","type":"painted"}');
INSERT INTO "journal" VALUES('KKQDQ',1,13,10000,'6f18af5421a0','4ea1e69faf7d43c09304a7b25fb09117','{"player":"6f18af5421a0","points":1,"type":"announced"}');
INSERT INTO "journal" VALUES('KKQDQ',1,14,10000,NULL,NULL,'{"why":"one-left","verdicts":[{"player":"6f18af5421a0","errors":[],"penalty":0}],"type":"round-ended"}');
INSERT INTO "journal" VALUES('KKQDQ',1,15,10000,'b450e72409b3','d9759425a9f44957ac0901818072c00f',NULL);
INSERT INTO "journal" VALUES('KKQDQ',1,16,10000,NULL,NULL,'{"type":"paused"}');
INSERT INTO "journal" VALUES('KPWMD',1,1,1500,'b450e72409b3','31b0791af45f44bf92bbf50c5b78505d',NULL);
INSERT INTO "journal" VALUES('KPWMD',1,2,1500,NULL,NULL,'{"player":"c72e285eed3b","presence":"away","type":"presence-changed"}');
INSERT INTO "journal" VALUES('KPWMD',1,3,1500,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('KPWMD',1,4,11500,NULL,NULL,NULL);
INSERT INTO "journal" VALUES('KPWMD',1,5,11500,'b450e72409b3','fc513fa5d4f8493c80eacafca8532c77','{"player":"b450e72409b3","row":0,"column":0,"number":1,"color":"yellow","type":"painted"}');
INSERT INTO "journal" VALUES('KPWMD',1,6,11500,'b450e72409b3','327ae754cfe14bc6a20ab3db86c44dda','{"player":"b450e72409b3","row":0,"column":1,"number":2,"color":"blue","type":"painted"}');
INSERT INTO "journal" VALUES('KPWMD',1,7,11500,'b450e72409b3','bea878f11f9044dcaef7531ab04fd1ac','{"player":"b450e72409b3","row":0,"column":2,"number":3,"color":"red","type":"painted"}');
INSERT INTO "journal" VALUES('KPWMD',1,8,11500,'b450e72409b3','5e95cd6728404076bc535edcf581c5d0','{"player":"b450e72409b3","row":1,"column":0,"number":1,"color":"blue","type":"painted"}');
INSERT INTO "journal" VALUES('KPWMD',1,9,11500,'b450e72409b3','377ff225bd31474b93b30d6b3be545c3','{"player":"b450e72409b3","row":1,"column":1,"number":2,"color":"red","type":"painted"}');
INSERT INTO "journal" VALUES('KPWMD',1,10,11500,'b450e72409b3','bb3fd0a2833340b691d2bd098571700d','{"player":"b450e72409b3","row":1,"column":2,"number":3,"color":"yellow","type":"painted"}');
INSERT INTO "journal" VALUES('KPWMD',1,11,11500,'b450e72409b3','4ce34caffb9f4daf883530b02e64ce4f','{"player":"b450e72409b3","row":2,"column":0,"number":2,"color":"yellow","type":"painted"}');
INSERT INTO "journal" VALUES('KPWMD',1,12,11500,'b450e72409b3','bc44dc8e4a50456d8bb154024897f3c3','{"player":"b450e72409b3","row":2,"column":1,"number":3,"color":"blue","type":"painted"}');
INSERT INTO "journal" VALUES('KPWMD',1,13,11500,'b450e72409b3','cf95cb70e8d94ad499b40105ccaad4d9','{"player":"b450e72409b3","row":2,"column":2,"number":1,"color":"red","type":"painted"}');
INSERT INTO "journal" VALUES('KPWMD',1,14,11500,'b450e72409b3','0436ad2012474c739108fcf5c717cf8b','{"player":"b450e72409b3","points":3,"type":"announced"}');
INSERT INTO "journal" VALUES('KPWMD',1,15,11500,'6f18af5421a0','e5ff9e015f884c7fb344285f53c702d4','{"player":"6f18af5421a0","row":0,"column":0,"number":2,"color":null,"type":"painted"}');
INSERT INTO "journal" VALUES('KPWMD',1,16,21500,NULL,NULL,NULL);
INSERT INTO "journal" VALUES('QPJTS',1,1,0,'b450e72409b3','8a83f7bf84b1443083ea8ab28582cc70',NULL);
INSERT INTO "journal" VALUES('QPJTS',1,2,0,'b450e72409b3','6f5072bcc3ad47f79c66cef8d23b6e28','{"round":2,"stroke":{"player":"b450e72409b3","row":0,"column":0,"number":null,"color":"blue","type":"painted"},"type":"stroked"}');
INSERT INTO "journal" VALUES('QPJTS',1,3,0,'b450e72409b3','78e3fa2d804f4deab2b4bd7cb0b1fca1','{"type":"game-ended"}');
INSERT INTO "journal" VALUES('QXMHW',1,1,0,'b450e72409b3','1a8b6c99ebd1430aa51a42c99ac58759',NULL);
INSERT INTO "journal" VALUES('QXMHW',1,2,0,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('QXMHW',1,3,0,'b450e72409b3','ddb9193bdac644ec83c7901840d6554e','{"player":"b450e72409b3","tile_number":1,"match":{"row":0,"column":7,"turn":null},"type":"matched"}');
INSERT INTO "journal" VALUES('SGGKM',1,1,0,'b450e72409b3','f8ee1fcfb5cd437f8797b493bb3b5865',NULL);
INSERT INTO "journal" VALUES('SGGKM',1,2,0,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('SGGKM',1,3,0,'b450e72409b3','48a2bbf496394b6e9960894740d14333','{"player":"b450e72409b3","tile_number":1,"match":{"row":3,"column":5,"turn":{"row":2,"column":2,"direction":"counterclockwise"}},"type":"matched"}');
INSERT INTO "journal" VALUES('SHDMM',1,1,0,'7b8550136772','bdc772466c2e42fbb5618117a60d5b8e',NULL);
INSERT INTO "journal" VALUES('SHDMM',1,2,0,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('SHDMM',1,3,0,'7b8550136772','a2f39698364b464d8e275209d4021947','{"why":"gave-up","type":"solitaire-ended"}');
INSERT INTO "journal" VALUES('TVHXD',1,1,0,'b450e72409b3','ca894ea389d845f484affc6a62362e1a',NULL);
INSERT INTO "journal" VALUES('TVHXD',1,2,0,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('TVHXD',1,3,0,NULL,NULL,'{"head_starts":[],"type":"flipped"}');
INSERT INTO "journal" VALUES('TVHXD',1,4,0,'6f18af5421a0','162b9c63594f443d8b8a3ad0c0293f9b','{"player":"6f18af5421a0","type":"called"}');
INSERT INTO "journal" VALUES('TVHXD',1,5,0,'6f18af5421a0','4f9259b802df49a39762d82e74f2cdab','{"player":"6f18af5421a0","claim":{"row":0,"column":5,"turn":{"row":0,"column":2,"direction":"counterclockwise"}},"type":"shown"}');
INSERT INTO "journal" VALUES('TVHXD',1,6,0,NULL,NULL,'{"player":"6f18af5421a0","worth":1,"match":{"row":0,"column":5,"turn":{"row":0,"column":2,"direction":"counterclockwise"}},"penalty_from":null,"type":"tile-won"}');
INSERT INTO "journal" VALUES('TVHXD',1,7,0,NULL,NULL,'{"head_starts":[],"type":"flipped"}');
INSERT INTO "journal" VALUES('TVHXD',1,8,0,'6f18af5421a0','61ade30fbdbb4f8d846169b6ca3ec3bf','{"player":"6f18af5421a0","type":"challenged"}');
INSERT INTO "journal" VALUES('VNGZX',1,1,0,'b450e72409b3','7df7bcea02164dab8c405a3192e84603',NULL);
INSERT INTO "journal" VALUES('VNGZX',1,2,0,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('VNGZX',1,3,0,NULL,NULL,'{"head_starts":[],"type":"flipped"}');
INSERT INTO "journal" VALUES('VNGZX',1,4,0,'6f18af5421a0','81af71bea5b14326921d1e6427f9469c','{"player":"6f18af5421a0","type":"called"}');
INSERT INTO "journal" VALUES('VNGZX',1,5,0,'6f18af5421a0','887c2c516b9f43ffb9a4c77ab3dfbb88','{"player":"6f18af5421a0","claim":{"row":3,"column":10,"turn":{"row":2,"column":5,"direction":"counterclockwise"}},"type":"shown"}');
INSERT INTO "journal" VALUES('VNGZX',1,6,0,NULL,NULL,'{"player":"6f18af5421a0","worth":1,"match":{"row":3,"column":10,"turn":{"row":2,"column":5,"direction":"counterclockwise"}},"penalty_from":null,"type":"tile-won"}');
INSERT INTO "journal" VALUES('VNGZX',1,7,0,NULL,NULL,'{"head_starts":[],"type":"flipped"}');
INSERT INTO "journal" VALUES('VNGZX',1,8,0,'6f18af5421a0','3720dea5ac2141bf8f379c166026d032','{"player":"6f18af5421a0","type":"challenged"}');
INSERT INTO "journal" VALUES('WJFCF',1,1,0,'b450e72409b3','b45fc0f54d9f422e972f9f05ca618f08',NULL);
INSERT INTO "journal" VALUES('WJFCF',1,2,0,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('WJFCF',1,3,0,'b450e72409b3','eb379ac0c43a46f58a89b26974d61c1f','{"player":"b450e72409b3","tile_number":1,"match":{"row":2,"column":1,"turn":{"row":1,"column":1,"direction":"clockwise"}},"type":"matched"}');
INSERT INTO "journal" VALUES('XKHBM',1,1,0,'0eb1fddbf6da','88d6c59741324d56b5f2a6979c40adf1',NULL);
INSERT INTO "journal" VALUES('XKHBM',1,2,0,NULL,NULL,'{"type":"play-began"}');
INSERT INTO "journal" VALUES('XKHBM',1,3,0,NULL,NULL,'{"head_starts":[],"type":"flipped"}');
INSERT INTO "journal" VALUES('XKHBM',1,4,0,'172fc4760a4e','12c469dbfaf14cdc83f55371d6d41be2',NULL);
INSERT INTO "journal" VALUES('XKHBM',1,5,0,NULL,NULL,'{"player":"172fc4760a4e","presence":"left","type":"presence-changed"}');
INSERT INTO "journal" VALUES('XKHBM',1,6,0,'0eb1fddbf6da','be9abe1a3cc4485aa267c15c0df60044',NULL);
INSERT INTO "journal" VALUES('XKHBM',1,7,0,NULL,NULL,'{"type":"host-stepped-in"}');
INSERT INTO "journal" VALUES('XKHBM',1,8,0,NULL,NULL,'{"player":"8389b76161b6","presence":"left","type":"presence-changed"}');
INSERT INTO "journal" VALUES('XKHBM',1,9,0,'0eb1fddbf6da','3aa3bcffd53b4295b1d734e039119166',NULL);
INSERT INTO "journal" VALUES('XKHBM',1,10,0,NULL,NULL,'{"player":"0eb1fddbf6da","presence":"left","type":"presence-changed"}');
INSERT INTO "journal" VALUES('XKHBM',1,11,0,NULL,NULL,'{"type":"abandoned"}');
INSERT INTO "journal" VALUES('XKHBM',1,12,0,NULL,NULL,'{"type":"game-ended"}');
CREATE TABLE leases (
	room_code TEXT NOT NULL, 
	server_id TEXT, 
	epoch BIGINT NOT NULL, 
	CONSTRAINT pk_leases PRIMARY KEY (room_code), 
	CONSTRAINT fk_leases_room_code FOREIGN KEY(room_code) REFERENCES rooms (code)
);
CREATE TABLE magazines (
	id TEXT NOT NULL, 
	title TEXT NOT NULL, 
	owner_id TEXT NOT NULL, 
	contents JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	puzzles JSON NOT NULL, 
	CONSTRAINT pk_magazines PRIMARY KEY (id), 
	CONSTRAINT fk_magazines_owner_id FOREIGN KEY(owner_id) REFERENCES players (id)
);
INSERT INTO "magazines" VALUES('7284c4b1d7fe','Untitled','b450e72409b3','[[3,"beginner"],[3,"beginner"]]','2030-01-01 20:00:50.000000','[{"grid":{"size":3,"marks":[{"between":[[0,0],[0,1]],"value":4,"crossed":false},{"between":[[0,1],[0,2]],"value":"green","crossed":false},{"between":[[0,0],[1,0]],"value":6,"crossed":false},{"between":[[0,2],[1,2]],"value":"purple","crossed":false},{"between":[[1,0],[1,1]],"value":"orange","crossed":false},{"between":[[1,0],[2,0]],"value":"purple","crossed":false},{"between":[[1,1],[2,1]],"value":"orange","crossed":false},{"between":[[1,2],[2,2]],"value":"orange","crossed":false},{"between":[[2,0],[2,1]],"value":3,"crossed":true},{"between":[[2,1],[2,2]],"value":5,"crossed":false}]},"solution":[[[3,"blue"],[1,"yellow"],[1,"blue"]],[[3,"red"],[2,"yellow"],[1,"red"]],[[2,"blue"],[2,"red"],[3,"yellow"]]],"level":"beginner"},{"grid":{"size":3,"marks":[{"between":[[0,0],[0,1]],"value":4,"crossed":false},{"between":[[0,1],[0,2]],"value":"green","crossed":false},{"between":[[0,0],[1,0]],"value":6,"crossed":false},{"between":[[0,2],[1,2]],"value":"purple","crossed":false},{"between":[[1,0],[1,1]],"value":"orange","crossed":false},{"between":[[1,0],[2,0]],"value":"purple","crossed":false},{"between":[[1,1],[2,1]],"value":"orange","crossed":false},{"between":[[1,2],[2,2]],"value":"orange","crossed":false},{"between":[[2,0],[2,1]],"value":3,"crossed":true},{"between":[[2,1],[2,2]],"value":5,"crossed":false}]},"solution":[[[3,"blue"],[1,"yellow"],[1,"blue"]],[[3,"red"],[2,"yellow"],[1,"red"]],[[2,"blue"],[2,"red"],[3,"yellow"]]],"level":"beginner"}]');
CREATE TABLE members (
	room_code TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (room_code, player_id), 
	CONSTRAINT fk_members_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_members_room_code FOREIGN KEY(room_code) REFERENCES rooms (code)
);
INSERT INTO "members" VALUES('HKCNX','b450e72409b3',0);
INSERT INTO "members" VALUES('HKCNX','6f18af5421a0',1);
INSERT INTO "members" VALUES('HKCNX','7b8550136772',2);
INSERT INTO "members" VALUES('HKCNX','c72e285eed3b',3);
INSERT INTO "members" VALUES('XKHBM','0eb1fddbf6da',0);
INSERT INTO "members" VALUES('XKHBM','b450e72409b3',1);
INSERT INTO "members" VALUES('SHDMM','7b8550136772',0);
INSERT INTO "members" VALUES('SHDMM','c72e285eed3b',1);
INSERT INTO "members" VALUES('QPJTS','b450e72409b3',0);
INSERT INTO "members" VALUES('QPJTS','6f18af5421a0',1);
INSERT INTO "members" VALUES('GCVBP','b450e72409b3',0);
INSERT INTO "members" VALUES('GCVBP','6f18af5421a0',1);
INSERT INTO "members" VALUES('KPWMD','b450e72409b3',0);
INSERT INTO "members" VALUES('KPWMD','6f18af5421a0',1);
INSERT INTO "members" VALUES('KPWMD','7b8550136772',2);
INSERT INTO "members" VALUES('KPWMD','c72e285eed3b',3);
INSERT INTO "members" VALUES('KKQDQ','b450e72409b3',0);
INSERT INTO "members" VALUES('KKQDQ','6f18af5421a0',1);
INSERT INTO "members" VALUES('GGCKJ','7b8550136772',0);
INSERT INTO "members" VALUES('TVHXD','b450e72409b3',0);
INSERT INTO "members" VALUES('TVHXD','6f18af5421a0',1);
INSERT INTO "members" VALUES('VNGZX','b450e72409b3',0);
INSERT INTO "members" VALUES('VNGZX','6f18af5421a0',1);
INSERT INTO "members" VALUES('SGGKM','b450e72409b3',0);
INSERT INTO "members" VALUES('SGGKM','6f18af5421a0',1);
INSERT INTO "members" VALUES('JPBDC','b450e72409b3',0);
INSERT INTO "members" VALUES('JPBDC','6f18af5421a0',1);
INSERT INTO "members" VALUES('QXMHW','b450e72409b3',0);
INSERT INTO "members" VALUES('WJFCF','b450e72409b3',0);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	bot TEXT, 
	account_name TEXT, 
	password_hash TEXT, 
	created_at DATETIME NOT NULL, 
	deleted_at DATETIME, 
	revision INTEGER, 
	CONSTRAINT pk_players PRIMARY KEY (id), 
	CONSTRAINT uq_players_account_name UNIQUE (account_name)
);
INSERT INTO "players" VALUES('b450e72409b3','Ada',NULL,NULL,NULL,'2030-01-01 20:00:00.000000',NULL,NULL);
INSERT INTO "players" VALUES('6f18af5421a0','Ben',NULL,NULL,NULL,'2030-01-01 20:00:00.000000',NULL,NULL);
INSERT INTO "players" VALUES('7b8550136772','Cy',NULL,NULL,NULL,'2030-01-01 20:00:00.000000',NULL,NULL);
INSERT INTO "players" VALUES('c72e285eed3b','Dee',NULL,NULL,NULL,'2030-01-01 20:00:00.000000',NULL,NULL);
INSERT INTO "players" VALUES('0eb1fddbf6da','Eve',NULL,NULL,NULL,'2030-01-01 20:00:00.000000',NULL,NULL);
INSERT INTO "players" VALUES('172fc4760a4e','Sam',NULL,NULL,NULL,'2030-01-01 20:00:00.000000',NULL,NULL);
INSERT INTO "players" VALUES('8389b76161b6','Sam',NULL,NULL,NULL,'2030-01-01 20:00:00.000000',NULL,NULL);
CREATE TABLE ratings (
	game TEXT NOT NULL, 
	period TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	games INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	peak INTEGER NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (game, period, player_id), 
	CONSTRAINT fk_ratings_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "ratings" VALUES('acuity','all','b450e72409b3',2.5931750890833711765e+01,8.2635717912594159884e+00,1,1,1537);
INSERT INTO "ratings" VALUES('acuity','all','6f18af5421a0',2.5931750890833711765e+01,8.2635717912594159884e+00,1,1,1537);
INSERT INTO "ratings" VALUES('acuity','all','7b8550136772',2.5931750890833711765e+01,8.16906309784121,1,0,1537);
INSERT INTO "ratings" VALUES('acuity','all','c72e285eed3b',2.22047473274988647071e+01,8.16906309784121,1,0,1388);
INSERT INTO "ratings" VALUES('acuity','2030','b450e72409b3',2.5931750890833711765e+01,8.2635717912594159884e+00,1,1,1537);
INSERT INTO "ratings" VALUES('acuity','2030','6f18af5421a0',2.5931750890833711765e+01,8.2635717912594159884e+00,1,1,1537);
INSERT INTO "ratings" VALUES('acuity','2030','7b8550136772',2.5931750890833711765e+01,8.16906309784121,1,0,1537);
INSERT INTO "ratings" VALUES('acuity','2030','c72e285eed3b',2.22047473274988647071e+01,8.16906309784121,1,0,1388);
INSERT INTO "ratings" VALUES('acuity','2030-01','b450e72409b3',2.5931750890833711765e+01,8.2635717912594159884e+00,1,1,1537);
INSERT INTO "ratings" VALUES('acuity','2030-01','6f18af5421a0',2.5931750890833711765e+01,8.2635717912594159884e+00,1,1,1537);
INSERT INTO "ratings" VALUES('acuity','2030-01','7b8550136772',2.5931750890833711765e+01,8.16906309784121,1,0,1537);
INSERT INTO "ratings" VALUES('acuity','2030-01','c72e285eed3b',2.22047473274988647071e+01,8.16906309784121,1,0,1388);
CREATE TABLE records (
	contest TEXT NOT NULL, 
	team TEXT NOT NULL, 
	game_id INTEGER NOT NULL, 
	value BIGINT NOT NULL, 
	perfect BOOLEAN NOT NULL, 
	CONSTRAINT pk_records PRIMARY KEY (contest, team), 
	CONSTRAINT fk_records_game_id FOREIGN KEY(game_id) REFERENCES games (id)
);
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
	weight DOUBLE, 
	CONSTRAINT pk_results PRIMARY KEY (game_id, player_id), 
	CONSTRAINT fk_results_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_results_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "results" VALUES(1,'b450e72409b3','acuity','2030-01-01 20:00:50.000000',2,1,1500,1537,1,1.0);
INSERT INTO "results" VALUES(1,'6f18af5421a0','acuity','2030-01-01 20:00:50.000000',2,1,1500,1537,1,1.0);
INSERT INTO "results" VALUES(1,'7b8550136772','acuity','2030-01-01 20:00:50.000000',1,3,1500,1537,1,1.0);
INSERT INTO "results" VALUES(1,'c72e285eed3b','acuity','2030-01-01 20:00:50.000000',0,4,1500,1388,1,1.0);
INSERT INTO "results" VALUES(2,'0eb1fddbf6da','acuity','2030-01-01 20:00:50.000000',0,2,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES(2,'172fc4760a4e','acuity','2030-01-01 20:00:50.000000',0,2,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES(2,'8389b76161b6','acuity','2030-01-01 20:00:50.000000',0,2,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES(2,'b450e72409b3','acuity','2030-01-01 20:00:50.000000',0,1,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES(3,'7b8550136772','acuity','2030-01-01 20:00:50.000000',0,1,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES(3,'c72e285eed3b','acuity','2030-01-01 20:00:50.000000',0,1,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES(4,'b450e72409b3','relax-painting','2030-01-01 20:00:50.000000',0,1,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES(4,'6f18af5421a0','relax-painting','2030-01-01 20:00:50.000000',0,1,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES(5,'b450e72409b3','relax-painting','2030-01-01 20:01:10.000000',1,1,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES(5,'6f18af5421a0','relax-painting','2030-01-01 20:01:10.000000',1,1,NULL,NULL,NULL,NULL);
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
INSERT INTO "rivalries" VALUES('b450e72409b3','6f18af5421a0',1,0,0,0,'2030-01-01 20:00:50.000000');
INSERT INTO "rivalries" VALUES('b450e72409b3','7b8550136772',1,1,0,1,'2030-01-01 20:00:50.000000');
INSERT INTO "rivalries" VALUES('b450e72409b3','c72e285eed3b',1,1,0,1,'2030-01-01 20:00:50.000000');
INSERT INTO "rivalries" VALUES('6f18af5421a0','b450e72409b3',1,0,0,0,'2030-01-01 20:00:50.000000');
INSERT INTO "rivalries" VALUES('6f18af5421a0','7b8550136772',1,1,0,1,'2030-01-01 20:00:50.000000');
INSERT INTO "rivalries" VALUES('6f18af5421a0','c72e285eed3b',1,1,0,1,'2030-01-01 20:00:50.000000');
INSERT INTO "rivalries" VALUES('7b8550136772','b450e72409b3',1,0,1,-1,'2030-01-01 20:00:50.000000');
INSERT INTO "rivalries" VALUES('7b8550136772','6f18af5421a0',1,0,1,-1,'2030-01-01 20:00:50.000000');
INSERT INTO "rivalries" VALUES('7b8550136772','c72e285eed3b',1,1,0,1,'2030-01-01 20:00:50.000000');
INSERT INTO "rivalries" VALUES('c72e285eed3b','b450e72409b3',1,0,1,-1,'2030-01-01 20:00:50.000000');
INSERT INTO "rivalries" VALUES('c72e285eed3b','6f18af5421a0',1,0,1,-1,'2030-01-01 20:00:50.000000');
INSERT INTO "rivalries" VALUES('c72e285eed3b','7b8550136772',1,0,1,-1,'2030-01-01 20:00:50.000000');
INSERT INTO "rivalries" VALUES('0eb1fddbf6da','172fc4760a4e',1,0,0,0,'2030-01-01 20:00:50.000000');
INSERT INTO "rivalries" VALUES('0eb1fddbf6da','8389b76161b6',1,0,0,0,'2030-01-01 20:00:50.000000');
INSERT INTO "rivalries" VALUES('0eb1fddbf6da','b450e72409b3',1,0,1,0,'2030-01-01 20:00:50.000000');
INSERT INTO "rivalries" VALUES('172fc4760a4e','0eb1fddbf6da',1,0,0,0,'2030-01-01 20:00:50.000000');
INSERT INTO "rivalries" VALUES('172fc4760a4e','8389b76161b6',1,0,0,0,'2030-01-01 20:00:50.000000');
INSERT INTO "rivalries" VALUES('172fc4760a4e','b450e72409b3',1,0,1,0,'2030-01-01 20:00:50.000000');
INSERT INTO "rivalries" VALUES('8389b76161b6','0eb1fddbf6da',1,0,0,0,'2030-01-01 20:00:50.000000');
INSERT INTO "rivalries" VALUES('8389b76161b6','172fc4760a4e',1,0,0,0,'2030-01-01 20:00:50.000000');
INSERT INTO "rivalries" VALUES('8389b76161b6','b450e72409b3',1,0,1,0,'2030-01-01 20:00:50.000000');
INSERT INTO "rivalries" VALUES('b450e72409b3','0eb1fddbf6da',1,1,0,0,'2030-01-01 20:00:50.000000');
INSERT INTO "rivalries" VALUES('b450e72409b3','172fc4760a4e',1,1,0,0,'2030-01-01 20:00:50.000000');
INSERT INTO "rivalries" VALUES('b450e72409b3','8389b76161b6',1,1,0,0,'2030-01-01 20:00:50.000000');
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
	ended BOOLEAN NOT NULL, 
	CONSTRAINT pk_rooms PRIMARY KEY (code), 
	CONSTRAINT fk_rooms_host_id FOREIGN KEY(host_id) REFERENCES players (id), 
	CONSTRAINT uq_rooms_night_id UNIQUE (night_id)
);
INSERT INTO "rooms" VALUES('HKCNX','acuity','{"countdown_s":0.0,"fair_calls":true,"variation":"standard","rounds":1,"challenge_s":30.0,"point_s":2.5,"show_s":6.0,"pause_s":0.0,"board":"6x6","pile":5,"youngest":null,"helps":{},"early_look_s":5.0,"count_to_ten_s":10.0,"snatch_s":8.0}','b450e72409b3',1,'[]','[]',0,0,4,'3a58ff78a654','2030-01-01 20:00:00.000000','2030-01-01 20:00:50.000000',0);
INSERT INTO "rooms" VALUES('XKHBM','acuity','{"countdown_s":0.0,"fair_calls":true,"variation":"standard","rounds":1,"challenge_s":30.0,"point_s":2.5,"show_s":6.0,"pause_s":0.0,"board":"6x6","pile":5,"youngest":null,"helps":{},"early_look_s":5.0,"count_to_ten_s":10.0,"snatch_s":8.0}','0eb1fddbf6da',1,'[]','["8389b76161b6"]',0,0,2,'0129c64a293b','2030-01-01 20:00:50.000000','2030-01-01 20:00:50.000000',0);
INSERT INTO "rooms" VALUES('SHDMM','acuity','{"countdown_s":0.0,"fair_calls":true,"variation":"cooperative","rounds":1,"challenge_s":30.0,"point_s":2.5,"show_s":6.0,"pause_s":0.0,"board":"6x6","pile":5,"youngest":null,"helps":{},"early_look_s":5.0,"count_to_ten_s":10.0,"snatch_s":8.0}','7b8550136772',1,'[]','[]',0,0,2,'a086cbd0017e','2030-01-01 20:00:50.000000',NULL,0);
INSERT INTO "rooms" VALUES('QPJTS','relax-painting','{"countdown_s":0.0,"fair_calls":true,"magazine":"7284c4b1d7fe"}','b450e72409b3',1,'[]','[]',0,0,2,'5c28f2634b29','2030-01-01 20:00:50.000000',NULL,0);
INSERT INTO "rooms" VALUES('GCVBP','relax-painting','{"countdown_s":0.0,"fair_calls":true,"magazine":"7284c4b1d7fe"}','b450e72409b3',1,'[]','[]',0,0,2,'ecefdb2a47de','2030-01-01 20:00:50.000000',NULL,0);
INSERT INTO "rooms" VALUES('KPWMD','speed-painting','{"countdown_s":0.0,"fair_calls":true,"grids":"3x3:2","level":null,"magazine":null,"penalty":"per-error","round_limit_s":600.0}','b450e72409b3',1,'[]','[]',0,0,3,'87a4198f364b','2030-01-01 20:01:10.000000',NULL,0);
INSERT INTO "rooms" VALUES('KKQDQ','speed-painting','{"countdown_s":0.0,"fair_calls":true,"grids":"3x3:2","level":null,"magazine":null,"penalty":"per-error","round_limit_s":600.0}','b450e72409b3',1,'[]','[]',0,0,2,'a2630e19eb0c','2030-01-01 20:01:21.500000',NULL,0);
INSERT INTO "rooms" VALUES('GGCKJ','relax-painting','{"countdown_s":0.0,"fair_calls":true,"magazine":"first-strokes"}','7b8550136772',1,'[]','[]',0,0,1,'a4e00efb572b','2030-01-01 20:01:31.500000',NULL,0);
INSERT INTO "rooms" VALUES('TVHXD','acuity','{"countdown_s":0.0,"fair_calls":true,"variation":"standard","rounds":1,"challenge_s":30.0,"point_s":2.5,"show_s":6.0,"pause_s":0.0,"board":"6x6","pile":3,"youngest":null,"helps":{},"early_look_s":5.0,"count_to_ten_s":10.0,"snatch_s":8.0}','b450e72409b3',1,'[]','[]',0,0,2,'7282c8b1c7e3','2030-01-01 20:01:31.500000',NULL,0);
INSERT INTO "rooms" VALUES('VNGZX','acuity','{"countdown_s":0.0,"fair_calls":true,"variation":"points","rounds":1,"challenge_s":30.0,"point_s":2.5,"show_s":6.0,"pause_s":0.0,"board":"6x6","pile":3,"youngest":null,"helps":{},"early_look_s":5.0,"count_to_ten_s":10.0,"snatch_s":8.0}','b450e72409b3',1,'[]','[]',0,0,2,'c23e78d8794b','2030-01-01 20:01:31.500000',NULL,0);
INSERT INTO "rooms" VALUES('SGGKM','acuity','{"countdown_s":0.0,"fair_calls":true,"variation":"race","rounds":1,"challenge_s":30.0,"point_s":2.5,"show_s":6.0,"pause_s":0.0,"board":"6x6","pile":6,"youngest":null,"helps":{},"early_look_s":5.0,"count_to_ten_s":10.0,"snatch_s":8.0}','b450e72409b3',1,'[]','[]',0,0,2,'ca5d42070f88','2030-01-01 20:01:31.500000',NULL,0);
INSERT INTO "rooms" VALUES('JPBDC','acuity','{"countdown_s":0.0,"fair_calls":true,"variation":"cooperative","rounds":1,"challenge_s":30.0,"point_s":2.5,"show_s":6.0,"pause_s":0.0,"board":"6x6","pile":6,"youngest":null,"helps":{},"early_look_s":5.0,"count_to_ten_s":10.0,"snatch_s":8.0}','b450e72409b3',1,'[]','[]',0,0,2,'a27189a6eaba','2030-01-01 20:01:31.500000',NULL,0);
INSERT INTO "rooms" VALUES('QXMHW','acuity','{"countdown_s":0.0,"fair_calls":true,"variation":"solitaire","rounds":1,"challenge_s":30.0,"point_s":2.5,"show_s":6.0,"pause_s":0.0,"board":"6x6","pile":6,"youngest":null,"helps":{},"early_look_s":5.0,"count_to_ten_s":10.0,"snatch_s":8.0}','b450e72409b3',1,'[]','[]',0,0,1,'1d7ffdda3817','2030-01-01 20:01:31.500000',NULL,0);
INSERT INTO "rooms" VALUES('WJFCF','acuity','{"countdown_s":0.0,"fair_calls":true,"variation":"advanced-solitaire","rounds":1,"challenge_s":30.0,"point_s":2.5,"show_s":6.0,"pause_s":0.0,"board":"6x6","pile":6,"youngest":null,"helps":{},"early_look_s":5.0,"count_to_ten_s":10.0,"snatch_s":8.0}','b450e72409b3',1,'[]','[]',0,0,1,'745c621949b0','2030-01-01 20:01:31.500000',NULL,0);
CREATE TABLE seats (
	game_id INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	late BOOLEAN NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (game_id, player_id), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "seats" VALUES(1,'b450e72409b3',0,0);
INSERT INTO "seats" VALUES(1,'6f18af5421a0',1,0);
INSERT INTO "seats" VALUES(1,'7b8550136772',2,0);
INSERT INTO "seats" VALUES(1,'c72e285eed3b',3,0);
INSERT INTO "seats" VALUES(2,'0eb1fddbf6da',0,0);
INSERT INTO "seats" VALUES(2,'172fc4760a4e',1,0);
INSERT INTO "seats" VALUES(2,'8389b76161b6',2,0);
INSERT INTO "seats" VALUES(2,'b450e72409b3',3,0);
INSERT INTO "seats" VALUES(3,'7b8550136772',0,0);
INSERT INTO "seats" VALUES(3,'c72e285eed3b',1,0);
INSERT INTO "seats" VALUES(4,'b450e72409b3',0,0);
INSERT INTO "seats" VALUES(4,'6f18af5421a0',1,0);
INSERT INTO "seats" VALUES(5,'b450e72409b3',0,0);
INSERT INTO "seats" VALUES(5,'6f18af5421a0',1,1);
INSERT INTO "seats" VALUES(6,'b450e72409b3',0,0);
INSERT INTO "seats" VALUES(6,'6f18af5421a0',1,0);
INSERT INTO "seats" VALUES(6,'7b8550136772',2,0);
INSERT INTO "seats" VALUES(6,'c72e285eed3b',3,0);
INSERT INTO "seats" VALUES(7,'b450e72409b3',0,0);
INSERT INTO "seats" VALUES(7,'6f18af5421a0',1,0);
INSERT INTO "seats" VALUES(8,'7b8550136772',0,0);
INSERT INTO "seats" VALUES(9,'b450e72409b3',0,0);
INSERT INTO "seats" VALUES(9,'6f18af5421a0',1,0);
INSERT INTO "seats" VALUES(10,'b450e72409b3',0,0);
INSERT INTO "seats" VALUES(10,'6f18af5421a0',1,0);
INSERT INTO "seats" VALUES(11,'b450e72409b3',0,0);
INSERT INTO "seats" VALUES(11,'6f18af5421a0',1,0);
INSERT INTO "seats" VALUES(12,'b450e72409b3',0,0);
INSERT INTO "seats" VALUES(12,'6f18af5421a0',1,0);
INSERT INTO "seats" VALUES(13,'b450e72409b3',0,0);
INSERT INTO "seats" VALUES(14,'b450e72409b3',0,0);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_servers PRIMARY KEY (id)
);
CREATE TABLE tokens (
	digest TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (digest), 
	CONSTRAINT fk_tokens_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tokens" VALUES('38db01df2e25ce2c7966fd3319c4b8be8b069dc5a231abb32d61ee3aca07d159','session','b450e72409b3','2030-01-01 20:00:00.000000');
INSERT INTO "tokens" VALUES('54d0df48eb8c42f4f9450c087895807ac68d74da787bc34b23a061e3728aef7a','return','b450e72409b3','2030-01-01 20:00:00.000000');
INSERT INTO "tokens" VALUES('f600011ee76d9d9e0866679cf9f41bd76525b131d4b7154bb7cc3460a4f54d61','session','6f18af5421a0','2030-01-01 20:00:00.000000');
INSERT INTO "tokens" VALUES('30d5e983fad623626af22b71273bc7cca3691d913fdccda2bde2bdf6d641b1cf','return','6f18af5421a0','2030-01-01 20:00:00.000000');
INSERT INTO "tokens" VALUES('14b05f08780464e25194746472b02314ca70b306182c00a61710d4a37d6d6122','session','7b8550136772','2030-01-01 20:00:00.000000');
INSERT INTO "tokens" VALUES('9c64d9ccd06c4e6e09ea396b2e4f0468b63ab0b1062007d3b47c90860e08d915','return','7b8550136772','2030-01-01 20:00:00.000000');
INSERT INTO "tokens" VALUES('3fe2efcf299c889a04fb7e6ddf1ea260c2413ad97a911d3e50bfb0824b8231d4','session','c72e285eed3b','2030-01-01 20:00:00.000000');
INSERT INTO "tokens" VALUES('a731ac352c1e0b6306a6495b1f33bab859ddc2e7831d78433fb6eca163ae31cf','return','c72e285eed3b','2030-01-01 20:00:00.000000');
INSERT INTO "tokens" VALUES('767044058d2d98cd88c0283d6c6742d9534d7c96c5e2815d9be90164ee30f3ac','session','0eb1fddbf6da','2030-01-01 20:00:00.000000');
INSERT INTO "tokens" VALUES('6847e36bc4c3c9ce22f09d77be068f4eae6dc1fd78e9b01215fc41d279b6671c','return','0eb1fddbf6da','2030-01-01 20:00:00.000000');
INSERT INTO "tokens" VALUES('fbaf40e4acd803f9d4fbe78437eff791fc98350494dab510554fec2b5c4f005c','session','172fc4760a4e','2030-01-01 20:00:00.000000');
INSERT INTO "tokens" VALUES('b6d7cc7a6ced2cbb2a8ba13c25a4528fbf48de1fd14b90945dc2894ad3b9349b','return','172fc4760a4e','2030-01-01 20:00:00.000000');
INSERT INTO "tokens" VALUES('1dc376300bf2e7640e890c4140d26d8e49ff0afed0508f6fbbc10a0e8baf686e','session','8389b76161b6','2030-01-01 20:00:00.000000');
INSERT INTO "tokens" VALUES('5f7640c9999c515634714179f8470738081aedf0baf793cf9843ead86a152665','return','8389b76161b6','2030-01-01 20:00:00.000000');
CREATE INDEX ix_players_revision ON players (revision);
CREATE INDEX ix_magazines_owner_id ON magazines (owner_id);
CREATE INDEX ix_ratings_game_period_mu_player_id ON ratings (game, period, mu, player_id);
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
COMMIT;
