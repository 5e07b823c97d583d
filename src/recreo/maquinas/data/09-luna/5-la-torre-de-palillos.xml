<?xml version="1.0" ?>
<Stage setting="moon" gravity="1.6" maxtime="0" a="116640" b="60" c="7106" d="8" width="1000" height="700" format="2" id="b1a8e129-c04f-5962-bf19-65d6a7958717" name="La torre de palillos" hint="Estas barras son frágiles como palillos. ¿Podrán sostener el tobogán aquí en la Luna?" hint2="Con poco peso bastan barras débiles, pero la torre aún necesita un triángulo para no irse de lado." hint3="Pon una barra bajo cada punta del tobogán, y dos desde la unión del medio hasta los dos puntos fijos." idea="En la Luna una torre carga seis veces menos peso: estas mismas barras se romperían en la Tierra.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="600" minlength="40" number="7" price="20" breakforce="40"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="170" posy="99" radiusposx="185" radiusposy="99" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="730" posy="560" radiusposx="785" radiusposy="560" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="120" posy="620" radiusposx="130" radiusposy="620" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="470" posy="620" radiusposx="480" radiusposy="620" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="540"/>
            <Vertex posx="35" posy="560"/>
            <Vertex posx="70" posy="635"/>
            <Vertex posx="100" posy="620"/>
            <Vertex posx="140" posy="620"/>
            <Vertex posx="180" posy="655"/>
            <Vertex posx="295" posy="665"/>
            <Vertex posx="415" posy="650"/>
            <Vertex posx="450" posy="620"/>
            <Vertex posx="490" posy="620"/>
            <Vertex posx="515" posy="655"/>
            <Vertex posx="545" posy="630"/>
            <Vertex posx="570" posy="540"/>
            <Vertex posx="595" posy="505"/>
            <Vertex posx="620" posy="515"/>
            <Vertex posx="660" posy="590"/>
            <Vertex posx="730" posy="615"/>
            <Vertex posx="800" posy="595"/>
            <Vertex posx="845" posy="510"/>
            <Vertex posx="870" posy="470"/>
            <Vertex posx="900" posy="490"/>
            <Vertex posx="935" posy="570"/>
            <Vertex posx="1000" posy="590"/>
            <Vertex posx="1000" posy="700"/>
            <Vertex posx="0" posy="700"/>
        </Terrain>
    </TerrainCollection>
    <CheckpointCollection>
        <Checkpoint posx="480" posy="210" radiusposx="505" radiusposy="210" radius="25" maxradius="0" minradius="0"/>
        <Checkpoint posx="625" posy="335" radiusposx="665" radiusposy="335" radius="40" maxradius="0" minradius="0"/>
    </CheckpointCollection>
    <GivenPieceCollection>
        <GivenPiece kind="platform" turn="clockwise" startposx="140" startposy="110" endposx="310" endposy="170"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="310" startposy="170" endposx="480" endposy="230"/>
    </GivenPieceCollection>
</Stage>
