interface TableProps {
  /** `numbers` lines up every column but the first as figures. */
  kind?: 'numbers';
  columns: string[];
  rows: string[][];
}

export function Table({ kind, columns, rows }: TableProps) {
  return (
    <table class={kind}>
      <thead>
        <tr>
          {columns.map((name) => (
            <th>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells) => (
          <tr>
            {cells.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
