size(4,4).

row_hint(1,0).
row_hint(2,2).
row_hint(3,2).
row_hint(4,2).

column_hint(1,1).
column_hint(2,3).
column_hint(3,2).
column_hint(4,0).

given(2,1,horiz).
given(4,2,se).

% ---- next puzzle ----
size(4,4).

row_hint(1,0).
row_hint(2,2).
row_hint(3,2).
row_hint(4,2).

column_hint(1,1).
column_hint(2,3).
column_hint(3,2).
column_hint(4,0).

given(2,1,horiz).
given(4,2,se).

mark(1,1,empty).
mark(2,2,sw).
mark(4,3,track).

side(3,3,east,off).

% ---- next puzzle ----
size(4,4).

row_hint(1,0).
row_hint(2,2).
row_hint(3,2).
row_hint(4,2).

column_hint(1,1).
column_hint(2,3).
column_hint(3,2).
column_hint(4,0).

given(2,1,horiz).
given(4,2,se).

mark(1,1,empty).
mark(1,2,empty).
mark(1,3,empty).
mark(1,4,empty).
mark(2,2,sw).
mark(2,3,empty).
mark(2,4,empty).
mark(3,1,empty).
mark(3,2,ne).
mark(3,3,sw).
mark(3,4,empty).
mark(4,1,empty).
mark(4,3,nw).
mark(4,4,empty).

% ---- next puzzle ----
size(3,4).

wall(1,2).
wall(2,4).
wall(3,1).

wall_num(1,2,1).
wall_num(3,1,2).

% ---- next puzzle ----
size(3,3).

row_hint(1,3).
row_hint(2,1).

column_hint(1,1).
column_hint(3,3).

given(1,1,horiz).
given(1,2,track).
given(2,1,empty).
given(3,3,vert).
