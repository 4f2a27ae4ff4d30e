import { List } from './table';

/** Disjoint sets of indices. A set is named by its least member, whatever the order of joining. */
export class UnionFind {
  private readonly parents = new List();

  reset(count: number): void {
    this.parents.resize(count);
    const { items } = this.parents;
    for (let index = 0; index < count; index++) items[index] = index;
  }

  find(index: number): number {
    const { items } = this.parents;
    let root = index;
    while (items[root] !== root) root = items[root] = items[items[root]];
    return root;
  }

  join(first: number, second: number): void {
    const a = this.find(first);
    const b = this.find(second);
    if (a < b) this.parents.items[b] = a;
    else this.parents.items[a] = b;
  }
}
