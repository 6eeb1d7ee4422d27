/* Lays functions out by name. The copies of a generic function then lie side by side, where gzip,
   which looks back only 32 kB, sees that they are alike. */
SECTIONS { .text : { *(SORT_BY_NAME(.text.*)) *(.text) } } INSERT AFTER .fini;
