size(1,1).

% ---- next puzzle ----
size(1,3).

wall(1,1).
wall(1,3).

wall_num(1,1,1).
wall_num(1,3,7).

% ---- next puzzle ----
size(3,1).

wall(1,1).
wall(3,1).

wall_num(1,1,1).

% ---- next puzzle ----
size(2,2).

wall(1,1).
wall(1,2).
wall(2,1).
wall(2,2).

wall_num(1,1,1).
wall_num(1,2,1).
wall_num(2,1,0).
wall_num(2,2,0).
