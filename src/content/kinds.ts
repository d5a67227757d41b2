export type EnemyKind =
  | 'rat'
  | 'bat'
  | 'beetle'
  | 'slinger'
  | 'worm'
  | 'puffball'
  | 'sentinel'
  | 'bonecaller'
  | 'boneling'
  | 'wraith'
  | 'sapper'
  | 'salamander'
  | 'mimic';

export type BossKind = 'ratKing' | 'motherMorel' | 'owlBishop' | 'ironBorer';
