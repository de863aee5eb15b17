// What LeetCode gives a JavaScript program: lodash and the datastructures-js packages.

import binarySearchTree from '@datastructures-js/binary-search-tree';
import deque from '@datastructures-js/deque';
import graph from '@datastructures-js/graph';
import heap from '@datastructures-js/heap';
import linkedList from '@datastructures-js/linked-list';
import priorityQueue from '@datastructures-js/priority-queue';
import queue from '@datastructures-js/queue';
import set from '@datastructures-js/set';
import stack from '@datastructures-js/stack';
import trie from '@datastructures-js/trie';
import lodash from 'lodash';

/** By the names that `require` takes. @type {Record<string, unknown>} */
export const MODULES = {
  lodash,
  '@datastructures-js/binary-search-tree': binarySearchTree,
  '@datastructures-js/deque': deque,
  '@datastructures-js/graph': graph,
  '@datastructures-js/heap': heap,
  '@datastructures-js/linked-list': linkedList,
  '@datastructures-js/priority-queue': priorityQueue,
  '@datastructures-js/queue': queue,
  '@datastructures-js/set': set,
  '@datastructures-js/stack': stack,
  '@datastructures-js/trie': trie,
};

/** What needs no `require`. */
export const NAMES = { _: lodash, ...deque, ...heap, ...linkedList, ...priorityQueue, ...queue, ...set, ...stack };
