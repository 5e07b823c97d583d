<?xml version="1.0" ?>
<Stage setting="snow" gravity="9.8" maxtime="0" a="124200" b="60" c="5738" d="6" width="700" height="1000" format="2" id="a784322a-5a40-53ba-ad42-4965b1bb4eae" name="El pozo de goma" hint="No puedes construir dentro del pozo. ¿Cómo pasará la pelota por los aros de los dos lados?" hint2="Si entra rápido y de lado, cada pared de goma la devolverá hacia la otra mientras cae." hint3="Tiende una rampa que llegue al borde del pozo. Abajo, recíbela con otra, entre dos puntos fijos, que baje a la cueva." idea="Una pared de goma invierte el movimiento de lado, y la gravedad sigue tirando hacia abajo: resulta un zigzag.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="330" minlength="40" number="3" price="60"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="15" minradius="5" number="4" price="10"/>
    <Ball posx="110" posy="60" radiusposx="125" radiusposy="60" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="100" posy="908" radiusposx="148" radiusposy="908" radius="48" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="70" posy="110" radiusposx="80" radiusposy="110" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="30"/>
            <Vertex posx="40" posy="35"/>
            <Vertex posx="58" posy="75"/>
            <Vertex posx="70" posy="110"/>
            <Vertex posx="55" posy="170"/>
            <Vertex posx="62" posy="260"/>
            <Vertex posx="110" posy="330"/>
            <Vertex posx="165" posy="300"/>
            <Vertex posx="215" posy="280"/>
            <Vertex posx="250" posy="238"/>
            <Vertex posx="310" posy="240"/>
            <Vertex posx="310" posy="660"/>
            <Vertex posx="240" posy="700"/>
            <Vertex posx="205" posy="750"/>
            <Vertex posx="180" posy="715"/>
            <Vertex posx="90" posy="760"/>
            <Vertex posx="40" posy="820"/>
            <Vertex posx="30" posy="910"/>
            <Vertex posx="60" posy="955"/>
            <Vertex posx="150" posy="955"/>
            <Vertex posx="185" posy="925"/>
            <Vertex posx="205" posy="950"/>
            <Vertex posx="190" posy="1000"/>
            <Vertex posx="0" posy="1000"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="700" posy="150"/>
            <Vertex posx="640" posy="115"/>
            <Vertex posx="570" posy="135"/>
            <Vertex posx="500" posy="180"/>
            <Vertex posx="500" posy="660"/>
            <Vertex posx="560" posy="690"/>
            <Vertex posx="585" posy="735"/>
            <Vertex posx="610" posy="700"/>
            <Vertex posx="660" posy="760"/>
            <Vertex posx="665" posy="840"/>
            <Vertex posx="640" posy="910"/>
            <Vertex posx="665" posy="1000"/>
            <Vertex posx="700" posy="1000"/>
        </Terrain>
        <Terrain material="rubber">
            <Vertex posx="305" posy="245"/>
            <Vertex posx="325" posy="235"/>
            <Vertex posx="340" posy="250"/>
            <Vertex posx="340" posy="655"/>
            <Vertex posx="325" posy="670"/>
            <Vertex posx="305" posy="660"/>
        </Terrain>
        <Terrain material="rubber">
            <Vertex posx="505" posy="170"/>
            <Vertex posx="485" posy="165"/>
            <Vertex posx="470" posy="180"/>
            <Vertex posx="470" posy="655"/>
            <Vertex posx="485" posy="670"/>
            <Vertex posx="505" posy="660"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="642" posy="124"/>
            <Vertex posx="642" posy="102"/>
            <Vertex posx="674" posy="102"/>
            <Vertex posx="651" posy="73"/>
            <Vertex posx="666" posy="73"/>
            <Vertex posx="645" posy="45"/>
            <Vertex posx="658" posy="45"/>
            <Vertex posx="635" posy="15"/>
            <Vertex posx="612" posy="45"/>
            <Vertex posx="625" posy="45"/>
            <Vertex posx="604" posy="73"/>
            <Vertex posx="619" posy="73"/>
            <Vertex posx="596" posy="102"/>
            <Vertex posx="628" posy="102"/>
            <Vertex posx="628" posy="124"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="forbidden">
            <Vertex posx="340" posy="250"/>
            <Vertex posx="470" posy="250"/>
            <Vertex posx="470" posy="660"/>
            <Vertex posx="340" posy="660"/>
        </Zone>
    </ZoneCollection>
    <CheckpointCollection>
        <Checkpoint posx="448" posy="325" radiusposx="490" radiusposy="325" radius="42" maxradius="0" minradius="0"/>
        <Checkpoint posx="362" posy="490" radiusposx="404" radiusposy="490" radius="42" maxradius="0" minradius="0"/>
    </CheckpointCollection>
</Stage>
