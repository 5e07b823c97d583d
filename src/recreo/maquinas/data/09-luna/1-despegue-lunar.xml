<?xml version="1.0" ?>
<Stage setting="moon" gravity="1.6" maxtime="0" a="118800" b="60" c="4538" d="5" width="700" height="1000" format="2" id="7c65e3d9-8392-5c71-b955-6c07fbcefd27" name="Despegue lunar" hint="Estos cohetes son muy débiles. ¿Cuántos hacen falta para levantar la nave aquí, y dónde van?" hint2="La nave sube si el empuje supera su peso. Para que no gire, empuja igual de los dos lados." hint3="Pon un cohete hacia arriba en cada costado de la nave, con la base en la esquina de abajo." idea="En la Luna todo pesa seis veces menos: aquí despega una nave que en la Tierra ni se movería.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="16" strength="24" number="3" price="50"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="350" posy="857" radiusposx="365" radiusposy="857" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="350" posy="160" radiusposx="405" radiusposy="160" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection/>
    <ObstacleCollection>
        <Obstacle startposx="240" startposy="150" endposx="270" endposy="50" maxlength="0" minlength="0"/>
        <Obstacle startposx="270" startposy="50" endposx="430" endposy="50" maxlength="0" minlength="0"/>
        <Obstacle startposx="430" startposy="50" endposx="460" endposy="150" maxlength="0" minlength="0"/>
        <Obstacle startposx="130" startposy="90" endposx="255" endposy="90" maxlength="0" minlength="0"/>
        <Obstacle startposx="445" startposy="90" endposx="570" endposy="90" maxlength="0" minlength="0"/>
    </ObstacleCollection>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="330"/>
            <Vertex posx="70" posy="320"/>
            <Vertex posx="140" posy="280"/>
            <Vertex posx="190" posy="300"/>
            <Vertex posx="175" posy="370"/>
            <Vertex posx="130" posy="430"/>
            <Vertex posx="165" posy="520"/>
            <Vertex posx="205" posy="570"/>
            <Vertex posx="150" posy="640"/>
            <Vertex posx="100" posy="740"/>
            <Vertex posx="120" posy="850"/>
            <Vertex posx="200" posy="910"/>
            <Vertex posx="500" posy="910"/>
            <Vertex posx="590" posy="860"/>
            <Vertex posx="610" posy="770"/>
            <Vertex posx="540" posy="700"/>
            <Vertex posx="505" posy="640"/>
            <Vertex posx="560" posy="560"/>
            <Vertex posx="575" posy="460"/>
            <Vertex posx="520" posy="380"/>
            <Vertex posx="510" posy="305"/>
            <Vertex posx="560" posy="275"/>
            <Vertex posx="630" posy="320"/>
            <Vertex posx="700" posy="335"/>
            <Vertex posx="700" posy="1000"/>
            <Vertex posx="0" posy="1000"/>
        </Terrain>
    </TerrainCollection>
    <CheckpointCollection>
        <Checkpoint posx="350" posy="620" radiusposx="400" radiusposy="620" radius="50" maxradius="0" minradius="0"/>
        <Checkpoint posx="350" posy="380" radiusposx="400" radiusposy="380" radius="50" maxradius="0" minradius="0"/>
    </CheckpointCollection>
    <GivenPieceCollection>
        <GivenPiece kind="platform" turn="clockwise" startposx="290" startposy="900" endposx="410" endposy="900"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="290" startposy="850" endposx="350" endposy="880"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="410" startposy="850" endposx="350" endposy="880"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="290" startposy="900" endposx="290" endposy="850"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="410" startposy="900" endposx="410" endposy="850"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="290" startposy="900" endposx="350" endposy="880"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="410" startposy="900" endposx="350" endposy="880"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="290" startposy="850" endposx="410" endposy="850"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="290" startposy="850" endposx="350" endposy="790"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="410" startposy="850" endposx="350" endposy="790"/>
    </GivenPieceCollection>
</Stage>
